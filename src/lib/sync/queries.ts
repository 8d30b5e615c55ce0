import type { SupabaseClient } from '@supabase/supabase-js';
import { parseISO } from 'date-fns';
import type { Card } from '$lib/model/card';
import { REPLY_ROWS } from '$lib/model/limits';
import { compareCards } from '$lib/model/order';
import type { Database, Tables } from './database';
import { toCard } from './rows';

const SEARCH_PATIENCE_MS = 8_000;
const LOWEST_ID = '00000000-0000-0000-0000-000000000000';

export interface Deletion {
  readonly card: Card;
  readonly at: Date;
}

/** One thing that a member did to a card, as `card_events` has it. */
export interface CardEvent {
  readonly id: number;
  readonly memberId: string | null;
  readonly at: Date;
  readonly kind: string;
  readonly detail: Readonly<Record<string, unknown>>;
}

/** Reads what the replica does not hold. Each answers undefined when there is no connection. */
export class Queries {
  readonly #supabase: SupabaseClient<Database>;

  constructor(supabase: SupabaseClient<Database>) {
    this.#supabase = supabase;
  }

  async search(query: string): Promise<Card[] | undefined> {
    const { data } = await this.#supabase
      .rpc('search_cards', { query })
      .abortSignal(AbortSignal.timeout(SEARCH_PATIENCE_MS));
    return Array.isArray(data) ? data.map(toCard) : undefined;
  }

  /** The latest deleted cards of every week, newest first. */
  async deletions(count: number): Promise<Deletion[] | undefined> {
    const { data } = await this.#supabase
      .from('cards')
      .select()
      .not('deleted_at', 'is', null)
      .order('deleted_at', { ascending: false })
      .order('id')
      .limit(count);
    return data?.map((row) => ({ card: toCard(row), at: parseISO(row.deleted_at ?? '') }));
  }

  /** A card's latest events, newest first. */
  async events(cardId: string, count: number): Promise<CardEvent[] | undefined> {
    const rows: Omit<Tables<'card_events'>, 'card_id'>[] = [];
    for (let from = 0; from < count && rows.length === from; from += REPLY_ROWS) {
      const { data } = await this.#supabase
        .from('card_events')
        .select('id, member_id, at, kind, detail')
        .eq('card_id', cardId)
        .lt('id', rows.at(-1)?.id ?? Number.MAX_SAFE_INTEGER)
        .order('id', { ascending: false })
        .limit(Math.min(REPLY_ROWS, count - from));
      if (!data) return undefined;
      rows.push(...data);
    }
    return rows.map(({ id, member_id, at, kind, detail }) => ({
      id,
      memberId: member_id,
      at: parseISO(at),
      kind,
      detail: typeof detail === 'object' && !Array.isArray(detail) ? (detail ?? {}) : {},
    }));
  }

  /**
   * Every saved card, deleted ones too, in board order.
   * A project may cap its replies below what was asked for, so only an empty page ends it.
   * Pages go by id, which no teammate's change can alter between two requests.
   */
  async allCards(): Promise<Card[] | undefined> {
    const cards: Card[] = [];
    for (;;) {
      const { data } = await this.#supabase
        .from('cards')
        .select()
        .gt('id', cards.at(-1)?.id ?? LOWEST_ID)
        .order('id')
        .limit(REPLY_ROWS);
      if (!data) return undefined;
      if (data.length === 0) break;
      cards.push(...data.map(toCard));
    }
    return cards.sort((a, b) => (a.day === b.day ? compareCards(a, b) : a.day < b.day ? -1 : 1));
  }
}
