import { parseISO } from 'date-fns';
import type { Card } from '$lib/model/card';
import { REPLY_ROWS } from '$lib/model/limits';
import type { SyncedBoard } from '$lib/sync/synced-board.svelte';
import { toCard } from '$lib/sync/rows';

const PAGE_SIZE = 50;
/** They all come in one reply, which needs room for a row that shows whether there are more. */
const MOST_SHOWN = REPLY_ROWS - PAGE_SIZE;

export interface Deletion {
  readonly card: Card;
  readonly at: Date;
}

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
    const reply = await this.#board.supabase
      ?.from('cards')
      .select()
      .not('deleted_at', 'is', null)
      .order('deleted_at', { ascending: false })
      .order('id')
      .limit(this.#wanted + 1);
    if (request !== this.#latestRequest) return;
    this.status = reply?.data ? 'ready' : 'unreachable';
    if (!reply?.data) return;
    this.hasMore = reply.data.length > this.#wanted && this.#wanted < MOST_SHOWN;
    this.#fetched = reply.data.slice(0, this.#wanted).map(toDeletion);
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

function toDeletion(row: { deleted_at: string | null }): Deletion {
  return { card: toCard(row), at: parseISO(row.deleted_at ?? '') };
}
