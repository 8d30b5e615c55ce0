import type { Week } from '$lib/model/week';
import type { Unseen, UnseenChange } from '$lib/sync/seen/unseen.svelte';

/** What teammates changed since the member last looked, and whether they are looking through it. */
export class WhatChanged {
  /** Only a browser has it. */
  unseen = $state.raw<Unseen>();
  #openIn = $state<Week | null>(null);
  readonly #week: () => Week;

  /** While it is, the other cards are dimmed. */
  readonly isOpen: boolean = $derived.by(
    () => this.#openIn === this.#week() && this.changes.length > 0,
  );

  constructor(week: () => Week) {
    this.#week = week;
  }

  get changes(): readonly UnseenChange[] {
    return this.unseen?.changes ?? [];
  }

  of(cardId: string): UnseenChange | undefined {
    return this.unseen?.of(cardId);
  }

  open(): void {
    this.#openIn = this.#week();
  }

  close(): void {
    this.#openIn = null;
  }

  markSeen(): void {
    this.close();
    this.unseen?.markSeen();
  }
}
