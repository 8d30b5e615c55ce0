import type { Card } from '$lib/model/card';
import { placeOf, SOMEDAY, type Place } from '$lib/model/place';
import { daysOf, type Week } from '$lib/model/week';
import type { Loaded } from './rows';
import { SomedayCount } from './someday-count';

/** How many deleted cards, and cards of weeks not held, stay at hand for Undo and open panels. */
const STRAY_CARDS = 200;

/** How far the confirmed board has got. */
export type Progress = Pick<Replica, 'cursor' | 'epoch'>;

/** Cards are loaded a section at a time. */
export type Section = Week | typeof SOMEDAY;

/**
 * The confirmed cards of some sections. For each one it holds, it reflects every revision up to
 * `cursor`, and perhaps some later ones.
 */
export class Replica {
  readonly epoch: string;
  readonly somedayCount = new SomedayCount();
  #cursor: number;
  /** Revisions past a gap that have been heard of. */
  readonly #ahead = new Set<number>();
  /** In order of last use. */
  readonly #cards = new Map<string, Card>();
  readonly #weeks = new Set<Week>();
  readonly #places = new Set<Place>();

  constructor(head: number, epoch: string) {
    this.#cursor = head;
    this.epoch = epoch;
  }

  get cursor(): number {
    return this.#cursor;
  }

  get hasGap(): boolean {
    return this.#ahead.size > 0;
  }

  get weeks(): ReadonlySet<Week> {
    return this.#weeks;
  }

  get cards(): ReadonlyMap<string, Card> {
    return this.#cards;
  }

  holds(section: Section): boolean {
    return section === SOMEDAY ? this.#places.has(SOMEDAY) : this.#weeks.has(section);
  }

  /** Keeps the row if it is news, and says whether it was. */
  take(card: Card): boolean {
    const held = this.#cards.get(card.id);
    // An old row that a held week lacks describes a card that has since left and been forgotten.
    const isOld = held ? card.rev <= held.rev : card.rev <= this.#cursor && this.#isOnBoard(card);
    if (held || !isOld) this.#use(isOld && held ? held : card);
    if (!isOld) this.somedayCount.note(held, card);
    return !isOld;
  }

  /** Notes that the row of this revision has been taken. */
  hear(rev: number): void {
    this.#ahead.add(rev);
    this.advance(this.#cursor);
  }

  /** Notes that every row up to `head` has been taken. */
  advance(head: number): void {
    this.#cursor = Math.max(this.#cursor, head);
    while (this.#ahead.has(this.#cursor + 1)) this.#cursor++;
    for (const rev of this.#ahead) if (rev <= this.#cursor) this.#ahead.delete(rev);
  }

  /** Starts holding the sections, and returns the cards that this alters. The cursor stays put. */
  hold(sections: readonly Section[], { head, cards }: Loaded): string[] {
    const places = new Set(
      sections.flatMap((one): Place[] => (one === SOMEDAY ? [one] : daysOf(one))),
    );
    const listed = new Set(cards.map((card) => card.id));
    const gone = [...this.#cards.values()].filter(
      (card) =>
        places.has(placeOf(card)) && !card.deleted && card.rev <= head && !listed.has(card.id),
    );
    const fresh = cards.filter((card) => card.rev > (this.#cards.get(card.id)?.rev ?? -1));
    for (const card of gone) this.#cards.delete(card.id);
    for (const card of fresh) this.#use(card);
    for (const section of sections) if (section !== SOMEDAY) this.#weeks.add(section);
    for (const place of places) this.#places.add(place);
    return [...gone, ...fresh].map((card) => card.id);
  }

  release(week: Week): void {
    this.#weeks.delete(week);
    for (const day of daysOf(week)) this.#places.delete(day);
  }

  /**
   * Forgets the strays that were used longest ago, and returns them. It must not run while a week
   * is loading: a stray may be all that shows a row of that reply to be out of date.
   */
  prune(isNeeded: (id: string) => boolean): string[] {
    const forgotten = [...this.#cards.values()]
      .filter((card) => !this.#isOnBoard(card) && card.rev <= this.#cursor && !isNeeded(card.id))
      .slice(0, -STRAY_CARDS)
      .map((card) => card.id);
    for (const id of forgotten) this.#cards.delete(id);
    return forgotten;
  }

  #isOnBoard(card: Card): boolean {
    return !card.deleted && this.#places.has(placeOf(card));
  }

  #use(card: Card): void {
    this.#cards.delete(card.id);
    this.#cards.set(card.id, card);
  }
}
