import { SvelteMap } from 'svelte/reactivity';
import type { Card } from '$lib/model/card';
import { compareCards } from '$lib/model/order';
import type { Day } from '$lib/model/week';

const MARK_MS = 4_000;
/** Shorter, because a deleted card takes up room until its mark goes. */
const DELETED_MS = 2_000;

/** The cards that a teammate changed a moment ago, as that change left them. */
export class Marks {
  readonly #changed = new SvelteMap<string, Card>();
  readonly #deleted = new SvelteMap<string, Card>();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing observes the timers
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();
  readonly #isStillDeleted: (cardId: string) => boolean;

  constructor(isStillDeleted: (cardId: string) => boolean) {
    this.#isStillDeleted = isStillDeleted;
  }

  of(cardId: string): Card | undefined {
    return this.#changed.get(cardId);
  }

  /** A day's cards with those that stay on show for a moment, to say who deleted them. */
  withJustDeleted(day: Day, cards: readonly Card[]): readonly Card[] {
    const deleted = [...this.#deleted.values()].filter(
      (card) => card.day === day && this.#isStillDeleted(card.id),
    );
    return deleted.length > 0 ? [...cards, ...deleted].sort(compareCards) : cards;
  }

  add(card: Card): void {
    // Typing still lands on a deleted card, and must not bring it back on show.
    if (card.deleted && card.changedHow !== 'deleted') return;
    clearTimeout(this.#timers.get(card.id));
    this.#changed.set(card.id, card);
    if (card.deleted) this.#deleted.set(card.id, card);
    else this.#deleted.delete(card.id);
    const timer = setTimeout(() => this.#remove(card.id), card.deleted ? DELETED_MS : MARK_MS);
    this.#timers.set(card.id, timer);
  }

  #remove(cardId: string): void {
    this.#timers.delete(cardId);
    this.#changed.delete(cardId);
    this.#deleted.delete(cardId);
  }
}
