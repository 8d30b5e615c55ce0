import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { Card } from '$lib/model/card';
import { changesBetween } from '$lib/model/card-fields';
import type { Refusal } from '$lib/model/change';
import { shortName } from '$lib/model/member';
import { refusalMessage } from '$lib/model/refusals';
import type { SyncedBoard } from '$lib/sync/synced-board.svelte';

const STEPS_KEPT = 100;
/** These say that a card is not as the step left it. Any other refusal is a rule of the board's. */
const CHANGED_SINCE: readonly Refusal[] = [
  'changed_since',
  'card_missing',
  'item_missing',
  'text_moved_on',
];

/** One card, before and after something was done to it. */
export type Turn = readonly [before: Card, after: Card];

export interface Step {
  /** What was done: "Moved to Thursday". */
  readonly label: string;
  readonly turns: readonly Turn[];
}

/** A card that could not be turned back to `wanted`. */
interface Stuck {
  readonly wanted: Card;
  readonly refusal: Refusal;
}

export interface Reversal {
  readonly message: string;
  /** The cards that went back, or forward again. */
  readonly cards: readonly Card[];
  /** Whether all of them did. */
  readonly isWhole?: boolean;
}

/** This tab's own actions, to take back and to do again. */
export class UndoStack {
  readonly #board: SyncedBoard;
  /** Each is in the order of its steps, the latest last. */
  readonly #done = new SvelteSet<Step>();
  readonly #undone = new Set<Step>();
  readonly #disowned = new Set<string>();

  constructor(board: SyncedBoard) {
    this.#board = board;
  }

  /** Turns that alter nothing make no step. */
  record(label: string, turns: readonly Turn[]): Step | undefined {
    const real = turns.filter(([before, after]) => changesBetween(before, after).length > 0);
    if (real.length === 0) return undefined;
    const step = { label, turns: real };
    untrack(() => {
      for (const old of [...this.#done.add(step)].slice(0, -STEPS_KEPT)) this.#done.delete(old);
    });
    this.#undone.clear();
    return step;
  }

  /** A card that this tab meant to add was added by someone else first, and is not its to take back. */
  disown(cardId: string): void {
    this.#disowned.add(cardId);
  }

  /** The steps there are to undo, the latest last. */
  get steps(): readonly Step[] {
    return [...this.#done];
  }

  /** Whether the step is still there to undo. */
  stands(step: Step): boolean {
    return this.#done.has(step);
  }

  /** Takes back the latest step, or an earlier one alone. */
  undo(step?: Step): Promise<Reversal> {
    return this.#reverse('undo', this.#done, this.#undone, step);
  }

  redo(): Promise<Reversal> {
    return this.#reverse('redo', this.#undone, this.#done);
  }

  async #reverse(
    verb: 'undo' | 'redo',
    from: Set<Step>,
    to: Set<Step>,
    step = [...from].at(-1),
  ): Promise<Reversal> {
    if (!step || !from.delete(step)) return { message: `Nothing to ${verb}`, cards: [] };

    // Weeks far from the one on show are let go, and their cards with them.
    const absent = step.turns.filter(([card]) => !this.#board.card(card.id));
    try {
      if (absent.length > 0) await Promise.all(absent.map(([{ id }]) => this.#board.loadCard(id)));
    } catch {
      from.add(step);
      return { message: `Can't ${verb} that until the connection is back`, cards: [] };
    }

    const turns: Turn[] = [];
    const stuck: Stuck[] = [];
    for (const [before, after] of step.turns) {
      if (before.rev === 0 && before.deleted && this.#disowned.has(before.id)) continue;
      const refusal = this.#board.change(...changesBetween(after, before));
      if (refusal) stuck.push({ wanted: before, refusal });
      else turns.push([after, before]);
    }
    if (turns.length > 0) to.add({ label: step.label, turns });

    const cards = turns.flatMap(([{ id }]) => this.#board.card(id) ?? []);
    const result = `${verb === 'undo' ? 'Undone' : 'Redone'}: ${step.label}`;
    if (stuck.length === 0) return { message: result, cards, isWhole: true };
    const reason = this.#whyStuck(stuck);
    const message = cards.length > 0 ? `${result}, but not all of it` : `Can't ${verb} that`;
    return { message: `${message}. ${reason}`, cards };
  }

  #whyStuck(stuck: readonly Stuck[]): string {
    const changed = stuck.filter(({ refusal }) => CHANGED_SINCE.includes(refusal));
    const reasons = stuck.filter((one) => !changed.includes(one)).map((one) => this.#ruleFor(one));
    if (changed.length > 1) reasons.push(`${changed.length} cards have changed since.`);
    else if (changed[0]) reasons.push(this.#whoChanged(changed[0].wanted.id));
    return [...new Set(reasons)].join(' ');
  }

  #ruleFor({ wanted, refusal }: Stuck): string {
    const gone = refusal === 'assignee_missing' && this.#board.member(wanted.assigneeId);
    return gone ? `${shortName(gone)} is no longer on the team.` : refusalMessage(refusal);
  }

  #whoChanged(cardId: string): string {
    const changer = this.#board.member(this.#board.card(cardId)?.changedBy ?? null);
    if (!changer || changer.id === this.#board.me.id) return 'The card has changed since.';
    return `${shortName(changer)} has changed the card since.`;
  }
}
