import { createContext } from 'svelte';
import { LABELS, type Card, type Label } from '$lib/model/card';
import type { SyncedBoard } from '$lib/sync/synced-board.svelte';

/** One person's filters. Several of a kind mean any of them; people and labels together mean both. */
export class Filters {
  readonly #board: SyncedBoard;
  /** Label names and member ids. */
  #chosen = $state.raw<readonly string[]>([]);

  readonly #labels: Label[] = $derived(LABELS.filter((label) => this.has(label)));
  /** Someone who has left the team has no button to turn off, so they no longer count. */
  readonly #memberIds: string[] = $derived.by(() =>
    this.#board.members.map(({ id }) => id).filter((id) => this.has(id)),
  );

  readonly count: number = $derived(this.#labels.length + this.#memberIds.length);

  constructor(board: SyncedBoard) {
    this.#board = board;
  }

  /** The filters as text, for a cookie. */
  get saved(): string {
    return this.#chosen.join('.');
  }

  set saved(text: string) {
    this.#chosen = text.split('.').filter(Boolean);
  }

  has(labelOrMemberId: string): boolean {
    return this.#chosen.includes(labelOrMemberId);
  }

  toggle(labelOrMemberId: string): void {
    const others = this.#chosen.filter((choice) => choice !== labelOrMemberId);
    this.#chosen = this.has(labelOrMemberId) ? others : [...others, labelOrMemberId];
  }

  clear(): void {
    this.#chosen = [];
  }

  matches(card: Card): boolean {
    const allows = (choices: readonly string[], value: string | null): boolean =>
      choices.length === 0 || (value !== null && choices.includes(value));
    return allows(this.#labels, card.label) && allows(this.#memberIds, card.assigneeId);
  }
}

export const [getFilters, setFilters] = createContext<Filters>();
