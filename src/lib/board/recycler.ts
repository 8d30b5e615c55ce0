import type { Card } from '$lib/model/card';
import type { Day } from '$lib/model/week';

export interface KeyedCard {
  readonly key: number;
  readonly card: Card;
}

/**
 * Keys for one column's list. Within a day a card keeps its key. When the column turns to another
 * day, the new cards inherit the old keys, and so the old elements, which takes half the time of
 * building new ones.
 */
export class Recycler {
  #day: Day | undefined;
  #keys = new Map<string, number>();
  #nextKey = 0;
  readonly #used = new Set<string>();

  assign(day: Day, cards: readonly Card[]): KeyedCard[] {
    const old = this.#keys;
    const spare = day === this.#day ? [] : this.#spareKeys();
    const keyed = cards.map((card) => {
      const kept = day === this.#day ? old.get(card.id) : undefined;
      return { key: kept ?? spare.shift() ?? this.#nextKey++, card };
    });
    this.#day = day;
    this.#keys = new Map(keyed.map(({ key, card }) => [card.id, key]));
    for (const id of this.#used) if (!this.#keys.has(id)) this.#used.delete(id);
    return keyed;
  }

  /** An element that has been used may hold the focus or an open menu, which no card may inherit. */
  noteUse(cardId: string): void {
    this.#used.add(cardId);
  }

  #spareKeys(): number[] {
    return [...this.#keys].flatMap(([id, key]) => (this.#used.has(id) ? [] : key));
  }
}
