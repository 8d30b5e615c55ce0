import { randomUUID } from 'node:crypto';
import { SupabaseChannel } from '../../../src/lib/sync/supabase/channel';
import type { Account } from './people';

/** Puts a member among those who are here, without the cost of a browser. Returns their way out. */
export async function enterRoom({ id, client }: Account, week: string): Promise<() => void> {
  const { data: team } = await client.from('team').select('room').single().throwOnError();
  const channel = new SupabaseChannel(client.realtime, team.room, {
    hear: () => undefined,
    presence: { arrive: () => ({ id: randomUUID(), memberId: id, week }), see: () => undefined },
  });
  return () => channel.leave();
}
