import type { Card } from './card';
import type { Change, Refusal } from './change';
import { LIMITS } from './limits';
import { cardIdsOf, reduceCard } from './reducer';
import type { Day } from './week';

/** As much of a board as a change is checked against. */
export interface BoardState {
  card(id: string): Card | undefined;
  /** The number of cards on a day, deleted ones aside. */
  countOn(day: Day): number;
  hasMember(id: string): boolean;
}

/** A board with some changes applied on top. The board beneath is left as it is. */
export class Trial implements BoardState {
  readonly #board: BoardState;
  readonly #cards = new Map<string, Card>();
  readonly #arrivals = new Map<Day, number>();

  constructor(board: BoardState) {
    this.#board = board;
  }

  card(id: string): Card | undefined {
    return this.#cards.get(id) ?? this.#board.card(id);
  }

  countOn(day: Day): number {
    return this.#board.countOn(day) + (this.#arrivals.get(day) ?? 0);
  }

  hasMember(id: string): boolean {
    return this.#board.hasMember(id);
  }

  /** Applies a cleaned change. After a refusal the trial is spoilt and must be thrown away. */
  apply(change: Change, by: string): Refusal | null {
    for (const id of cardIdsOf(change)) {
      const before = this.card(id);
      if (!before && change.kind === 'carryOver') continue;
      const after = reduceCard(before, change, by);
      if (typeof after === 'string') return after;

      const { assigneeId, day } = after;
      if (assigneeId && assigneeId !== before?.assigneeId && !this.hasMember(assigneeId)) {
        return 'assignee_missing';
      }
      const arrives = !after.deleted && (!before || before.deleted || before.day !== day);
      if (arrives && this.countOn(day) >= LIMITS.cardsPerDay) return 'day_full';
      this.#count(before, -1);
      this.#count(after, 1);
      this.#cards.set(id, after);
    }
    return null;
  }

  #count(card: Card | undefined, step: number): void {
    if (!card || card.deleted) return;
    this.#arrivals.set(card.day, (this.#arrivals.get(card.day) ?? 0) + step);
  }
}
