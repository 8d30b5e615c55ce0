import type { Card } from '$lib/model/card';
import { shortName } from '$lib/model/member';
import type { SyncedBoard } from '$lib/sync/synced-board.svelte';
import { changesBetween } from './reversal';

const STEPS_KEPT = 100;

/** One card, before and after something was done to it. */
export type Turn = readonly [before: Card, after: Card];

interface Step {
  /** What was done: "Moved to Thursday". */
  readonly label: string;
  readonly turns: readonly Turn[];
}

export interface Outcome {
  readonly message: string;
  /** The cards that went back, or forward again. */
  readonly cards: readonly Card[];
}

/** This tab's own actions, to take back and to do again. */
export class UndoStack {
  readonly #board: SyncedBoard;
  #done: Step[] = [];
  #undone: Step[] = [];

  constructor(board: SyncedBoard) {
    this.#board = board;
  }

  record(label: string, turns: readonly Turn[]): void {
    const real = turns.filter(([before, after]) => changesBetween(before, after).length > 0);
    if (real.length === 0) return;
    this.#done = [...this.#done, { label, turns: real }].slice(-STEPS_KEPT);
    this.#undone = [];
  }

  undo(): Promise<Outcome> {
    return this.#reverse('undo', this.#done, this.#undone);
  }

  redo(): Promise<Outcome> {
    return this.#reverse('redo', this.#undone, this.#done);
  }

  async #reverse(verb: 'undo' | 'redo', from: Step[], to: Step[]): Promise<Outcome> {
    const step = from.pop();
    if (!step) return { message: `Nothing to ${verb}`, cards: [] };

    // Weeks far from the one on show are let go, and their cards with them.
    const absent = step.turns.filter(([card]) => !this.#board.card(card.id));
    try {
      if (absent.length > 0) await Promise.all(absent.map(([{ id }]) => this.#board.loadCard(id)));
    } catch {
      from.push(step);
      return { message: `Can't ${verb} that until the connection is back`, cards: [] };
    }

    const turns: Turn[] = [];
    const stuck: Card[] = [];
    for (const [before, after] of step.turns) {
      if (this.#board.change(...changesBetween(after, before))) stuck.push(after);
      else turns.push([after, before]);
    }
    if (turns.length > 0) to.push({ label: step.label, turns });

    const cards = turns.flatMap(([{ id }]) => this.#board.card(id) ?? []);
    const result = `${verb === 'undo' ? 'Undone' : 'Redone'}: ${step.label}`;
    if (stuck.length === 0) return { message: result, cards };
    const reason = this.#whyStuck(stuck);
    const message = cards.length > 0 ? `${result}, but not all of it` : `Can't ${verb} that`;
    return { message: `${message}. ${reason}`, cards };
  }

  #whyStuck(stuck: readonly Card[]): string {
    if (stuck.length > 1) return `${stuck.length} cards have changed since.`;
    const changer = this.#board.member(this.#board.card(stuck[0]?.id ?? '')?.changedBy ?? null);
    if (!changer || changer.id === this.#board.me.id) return 'The card has changed since.';
    return `${shortName(changer)} has changed the card since.`;
  }
}
