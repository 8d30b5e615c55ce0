import { SvelteMap } from 'svelte/reactivity';
import type { Card } from '$lib/model/card';
import { LARGE_BATCH } from '$lib/ui/motion';

const MARK_MS = 4_000;

/** The cards that a teammate changed a moment ago, as that change left them. */
export class Marks {
  readonly #changed = new SvelteMap<string, Card>();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing observes the timers
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();

  /** Only the first cards of a large batch are marked. */
  get isFull(): boolean {
    return this.#timers.size >= LARGE_BATCH;
  }

  of(cardId: string): Card | undefined {
    return this.#changed.get(cardId);
  }

  add(card: Card): void {
    if (this.isFull && !this.#timers.has(card.id)) return;
    clearTimeout(this.#timers.get(card.id));
    this.#changed.set(card.id, card);
    const timer = setTimeout(() => this.#remove(card.id), MARK_MS);
    this.#timers.set(card.id, timer);
  }

  #remove(cardId: string): void {
    this.#timers.delete(cardId);
    this.#changed.delete(cardId);
  }
}
