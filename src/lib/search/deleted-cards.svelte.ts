import type { Card } from '$lib/model/card';
import { REPLY_ROWS } from '$lib/model/limits';
import type { Deletion } from '$lib/sync/queries';
import type { SyncedBoard } from '$lib/sync/synced-board.svelte';

const PAGE_SIZE = 50;
/** They all come in one reply, which needs room for a row that shows whether there are more. */
const MOST_SHOWN = REPLY_ROWS - PAGE_SIZE;

/** The latest deleted cards of every week, newest first. */
export class DeletedCards {
  readonly #board: SyncedBoard;
  #fetched = $state.raw<readonly Deletion[]>([]);
  #wanted = PAGE_SIZE;
  #latestRequest = 0;

  status = $state<'loading' | 'ready' | 'unreachable'>('loading');
  hasMore = $state(false);
  readonly list = $derived(this.#fetched.filter(({ card }) => !this.#isRestored(card)));

  constructor(board: SyncedBoard) {
    this.#board = board;
  }

  async refresh(): Promise<void> {
    const request = ++this.#latestRequest;
    const reply = await this.#board.queries?.deletions(this.#wanted + 1);
    if (request !== this.#latestRequest) return;
    this.status = reply ? 'ready' : 'unreachable';
    if (!reply) return;
    this.hasMore = reply.length > this.#wanted && this.#wanted < MOST_SHOWN;
    this.#fetched = reply.slice(0, this.#wanted);
  }

  showMore(): Promise<void> {
    this.#wanted += PAGE_SIZE;
    return this.refresh();
  }

  #isRestored(card: Card): boolean {
    const known = this.#board.card(card.id);
    return known !== undefined && !known.deleted && known.rev >= card.rev;
  }
}
