import { createContext } from 'svelte';
import { isAmong, type Card } from '$lib/model/card';
import { daysOf, weekdayIndex, type Day, type Week } from '$lib/model/week';
import type { SyncedBoard } from '$lib/sync/synced-board.svelte';
import type { Focus } from './focus';

export type Direction = 'Left' | 'Right' | 'Up' | 'Down';

/** The cards that commands act on. The last one chosen holds the keyboard's focus. */
export class Selection {
  ids = $state.raw<readonly string[]>([]);
  /** A touch screen has no Shift key: while this is on, a tap adds a card or takes it out. */
  picking = $state(false);

  readonly #board: SyncedBoard;
  readonly #week: () => Week;
  readonly #focus: Focus;

  /** The selected cards that are on show, in board order. */
  readonly cards: readonly Card[] = $derived.by(() =>
    this.ids.length === 0 ? [] : this.#weekCards().filter(({ id }) => this.ids.includes(id)),
  );

  readonly current: Card | undefined = $derived(
    this.cards.find(({ id }) => id === this.ids.at(-1)) ?? this.cards.at(-1),
  );

  constructor(board: SyncedBoard, week: () => Week, focus: Focus) {
    this.#board = board;
    this.#week = week;
    this.#focus = focus;
  }

  has(cardId: string): boolean {
    return this.ids.includes(cardId);
  }

  /** Selects exactly these cards, and brings the last into view with the focus on it. */
  select(...cardIds: string[]): void {
    this.ids = cardIds;
    if (cardIds.length === 0) this.picking = false;
    if (this.current) this.#focus.moveTo(`card:${this.current.id}`);
  }

  /** Selects a card. If it is not on show, the focus goes to a day's "Add card" instead. */
  settleOn(cardId: string | undefined, day: Day): void {
    this.picking = false;
    this.select(...(cardId ? [cardId] : []));
    if (!this.current && this.#board.hasWeek(this.#week())) this.#focus.moveTo(`add-button:${day}`);
  }

  clear(): void {
    if (this.ids.length > 0) this.ids = [];
    this.picking = false;
  }

  toggle(cardId: string): void {
    const others = this.ids.filter((id) => id !== cardId);
    this.select(...(this.has(cardId) ? others : [...others, cardId]));
  }

  /** Adds a card; within one day, also every card between it and the current one. */
  extendTo(card: Card): void {
    const ids = this.#board.cardsOn(card.day).map(({ id }) => id);
    const to = ids.indexOf(card.id);
    const from = this.current?.day === card.day ? ids.indexOf(this.current.id) : to;
    const between = ids.slice(Math.min(from, to), Math.max(from, to) + 1);
    const others = [...this.ids, ...between].filter((id, at, all) => all.indexOf(id) === at);
    this.select(...others.filter((id) => id !== card.id), card.id);
  }

  /** Goes to the neighbouring card. With nothing selected, starts on `startDay`. */
  step(direction: Direction, startDay: Day, extend: boolean): void {
    const next = this.current
      ? this.#neighbour(this.current, direction)
      : (this.#board.cardsOn(startDay)[0] ?? this.#weekCards()[0]);
    if (!next) return;
    if (!extend) this.select(next.id);
    // Stepping back over a selected card gives up the one just left.
    else if (this.ids.at(-2) === next.id) this.select(...this.ids.slice(0, -1));
    else this.select(...this.ids.filter((id) => id !== next.id), next.id);
  }

  /** The card that should take the focus once `leaving` are gone from the week. */
  heirOf(leaving: readonly Card[]): Card | undefined {
    const last = leaving.at(-1);
    if (!last) return undefined;
    const stays = (card: Card): boolean => !isAmong(card, leaving);
    const column = this.#board.cardsOn(last.day);
    const index = column.findIndex(({ id }) => id === last.id);
    const nearby = [this.#neighbour(last, 'Right'), this.#neighbour(last, 'Left')];
    return (
      column.slice(index).find(stays) ??
      column.findLast(stays) ??
      nearby.find((card) => card && stays(card))
    );
  }

  #neighbour(card: Card, direction: Direction): Card | undefined {
    const column = this.#board.cardsOn(card.day);
    const index = column.findIndex(({ id }) => id === card.id);
    if (direction === 'Up') return column[index - 1];
    if (direction === 'Down') return column[index + 1];
    const days = daysOf(this.#week());
    const at = weekdayIndex(card.day);
    const onward = direction === 'Left' ? days.slice(0, at).reverse() : days.slice(at + 1);
    const next = onward.map((day) => this.#board.cardsOn(day)).find((cards) => cards.length > 0);
    return next?.[Math.min(index, next.length - 1)];
  }

  #weekCards(): Card[] {
    return daysOf(this.#week()).flatMap((day) => this.#board.cardsOn(day));
  }
}

export const [getSelection, setSelection] = createContext<Selection>();
