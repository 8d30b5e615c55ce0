import { createClient, type RealtimeChannel, type SupabaseClient } from '@supabase/supabase-js';
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';
import type { Tack } from '../support/tack';
import type { Row } from './fixtures';

/** Makes the very calls that a tab of the first release makes, and keeps what it hears. */
export class ReleasedTab {
  readonly supabase: SupabaseClient;
  /** Card rows from `postgres_changes`, oldest first. */
  readonly rows: Row[] = [];
  readonly reports: unknown[] = [];
  readonly #visitId = randomUUID();
  #room: RealtimeChannel | undefined;

  constructor(tack: Tack, accessToken: string) {
    this.supabase = createClient(tack.supabaseUrl, tack.publishableKey, {
      accessToken: async () => accessToken,
      realtime: { transport: WebSocket as never, heartbeatIntervalMs: 4_500 },
    });
  }

  /** Resolves when changes flow, which a system message says some time after the join. */
  async follow(): Promise<void> {
    await this.supabase.realtime.setAuth();
    await new Promise((resolve, reject) => {
      this.supabase
        .channel('changes', { config: { private: true } })
        .on('postgres_changes', { event: '*', schema: 'public', table: 'cards' }, (event) => {
          this.rows.push(event.new as Row);
        })
        .on('postgres_changes', { event: '*', schema: 'public', table: 'members' }, () => {})
        .on('system', {}, (message: { extension?: string; status?: string }) => {
          if (message.status === 'error') reject(new Error(JSON.stringify(message)));
          else if (message.extension === 'postgres_changes') resolve(message);
        })
        .subscribe((_, error) => error && reject(error));
    });
  }

  async join(topic: string, memberId: string, week: string): Promise<void> {
    const room = this.supabase.channel(topic, { config: { private: true } });
    this.#room = room;
    await new Promise((resolve, reject) => {
      room
        .on('presence', { event: 'sync' }, () => {})
        .on('broadcast', { event: 'activity' }, ({ payload }) => this.reports.push(payload))
        .subscribe((status, error) => (status === 'SUBSCRIBED' ? resolve(status) : reject(error)));
    });
    await room.track({ id: this.#visitId, memberId, week });
  }

  get visits(): unknown[] {
    return Object.values(this.#room?.presenceState() ?? {}).flat();
  }

  async report(week: string, editing: string): Promise<void> {
    const payload = { visitId: this.#visitId, idleMs: 0, week, editing, typing: null, drag: null };
    await this.#room?.send({ type: 'broadcast', event: 'activity', payload });
  }

  async apply(change: object): Promise<{ refusal: string | null; cards: Row[] }> {
    const changes = [{ id: randomUUID(), ...change }];
    const { data } = await this.supabase.rpc('apply_changes', { changes }).throwOnError();
    return data[0];
  }

  /** The tables are read directly for history, "Recently deleted" and exports. */
  async read(cardId: string): Promise<Record<'history' | 'deleted' | 'all', unknown[] | null>> {
    const history = await this.supabase
      .from('card_events')
      .select('id, member_id, at, kind, detail')
      .eq('card_id', cardId)
      .lt('id', Number.MAX_SAFE_INTEGER)
      .order('id', { ascending: false })
      .limit(20);
    const deleted = await this.supabase
      .from('cards')
      .select()
      .not('deleted_at', 'is', null)
      .order('deleted_at', { ascending: false })
      .order('id')
      .limit(51);
    const all = await this.supabase
      .from('cards')
      .select()
      .gt('id', '00000000-0000-0000-0000-000000000000')
      .order('id')
      .limit(1000);
    return { history: history.data, deleted: deleted.data, all: all.data };
  }

  async close(): Promise<void> {
    await this.supabase.removeAllChannels();
  }
}
