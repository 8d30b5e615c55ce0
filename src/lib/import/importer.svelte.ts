import type { Card } from '$lib/model/card';
import type { CardChange } from '$lib/model/change';
import { getActions } from '$lib/planning/actions';
import { getCalendar } from '$lib/planning/calendar.svelte';
import { getNavigation } from '$lib/planning/navigation.svelte';
import { allSaved } from '$lib/sync/saved.svelte';
import { getBoard } from '$lib/sync/synced-board.svelte';
import { importChanges } from './import-changes';
import type { Answers } from './questions';
import { checkFileSize, readTable } from './read-table';
import { reviewFile, type Review } from './review';
import { UnreadableFile } from './row';

/** Each part is one step for Undo, and is saved before the next, so the board stays responsive. */
const CARDS_PER_PART = 500;

interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly cards: readonly Card[];
  readonly answers: Answers;
}

type Step =
  | { readonly kind: 'choosing'; readonly problem?: string }
  | { readonly kind: 'reading'; readonly name: string }
  | ({ readonly kind: 'reviewing'; readonly review: Review } & Source)
  | { readonly kind: 'adding'; readonly done: number; readonly total: number };

/** Takes one file from being chosen, through its review, onto the board. Make it while a component starts. */
export class Importer {
  readonly #actions = getActions();
  readonly #board = getBoard();
  readonly #calendar = getCalendar();
  readonly #navigation = getNavigation();

  step = $state.raw<Step>({ kind: 'choosing' });

  async choose(file: File): Promise<void> {
    const reading = { kind: 'reading', name: file.name } as const;
    this.step = reading;
    try {
      checkFileSize(file.size);
      const bytes = await readBytes(file);
      // A file that will be refused should not have to wait for the board's cards.
      readTable(bytes);
      const cards = (await allSaved(this.#board)) && (await this.#board.queries?.allCards());
      if (!cards)
        throw new UnreadableFile('Importing needs a connection. Try again once the board is back.');
      if (this.step === reading) this.#review({ name: file.name, bytes, cards, answers: {} });
    } catch (error) {
      if (this.step === reading) this.#refuse(error);
    }
  }

  answer(key: string, value: string): void {
    if (this.step.kind !== 'reviewing') return;
    try {
      this.#review({ ...this.step, answers: { ...this.step.answers, [key]: value } });
    } catch (error) {
      this.#refuse(error);
    }
  }

  startOver(): void {
    this.step = { kind: 'choosing' };
  }

  /** Returns how many cards arrived, and of how many. It carries on if the dialog is closed. */
  async add(): Promise<{ done: number; total: number }> {
    if (this.step.kind !== 'reviewing') return { done: 0, total: 0 };
    const changes = importChanges(this.step.review, this.step.cards);
    const total = changes.length;
    const refused: string[] = [];
    const stopListening = this.#board.onRefused((change) => {
      if ('cardId' in change && changes.some(({ cardId }) => cardId === change.cardId)) {
        refused.push(change.cardId);
      }
    });
    let sent = 0;
    while (sent < total) {
      this.step = { kind: 'adding', done: sent, total };
      const part = changes.slice(sent, sent + CARDS_PER_PART);
      if (!(await this.#send(part))) break;
      sent += part.length;
      if (!(await allSaved(this.#board))) break;
    }
    stopListening();
    return { done: sent - refused.length, total };
  }

  async #send(part: CardChange[]): Promise<boolean> {
    // The board can restore only a card that it holds.
    const restoring = part.filter(({ kind }) => kind === 'restoreCard');
    await Promise.allSettled(restoring.map(({ cardId }) => this.#board.loadCard(cardId)));
    return this.#actions.run('Import', part) === null;
  }

  #review(source: Source): void {
    const { week } = this.#navigation;
    const board = {
      week,
      today: this.#calendar.today,
      members: this.#board.members,
      cards: source.cards,
    };
    this.step = {
      ...source,
      kind: 'reviewing',
      review: reviewFile(source.bytes, board, source.answers),
    };
  }

  #refuse(error: unknown): void {
    const known = error instanceof UnreadableFile;
    this.step = {
      kind: 'choosing',
      problem: known ? error.message : 'That file could not be read.',
    };
    if (!known) reportError(error);
  }
}

async function readBytes(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new UnreadableFile('That file could not be opened. Choose it again.');
  }
}
