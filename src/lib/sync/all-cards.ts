import type { Card } from '$lib/model/card';
import { REPLY_ROWS } from '$lib/model/limits';
import { compareCards } from '$lib/model/order';
import type { SyncedBoard } from './synced-board.svelte';
import { toCard } from './rows';

const LOWEST_ID = '00000000-0000-0000-0000-000000000000';

/**
 * Every saved card, deleted ones too, in board order; undefined without a connection.
 * A project may cap its replies below what was asked for, so only an empty page ends it.
 * Pages go by id, which no teammate's change can alter between two requests.
 */
export async function fetchAllCards(
  board: Pick<SyncedBoard, 'supabase'>,
): Promise<Card[] | undefined> {
  const cards: Card[] = [];
  for (;;) {
    const reply = await board.supabase
      ?.from('cards')
      .select()
      .gt('id', cards.at(-1)?.id ?? LOWEST_ID)
      .order('id')
      .limit(REPLY_ROWS);
    if (!reply?.data) return undefined;
    if (reply.data.length === 0) break;
    cards.push(...reply.data.map(toCard));
  }
  return cards.sort((a, b) => (a.day === b.day ? compareCards(a, b) : a.day < b.day ? -1 : 1));
}
