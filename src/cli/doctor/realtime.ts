import { setTimeout } from 'node:timers/promises';
import type { Admin } from '../../lib/server/admin';
import { CARD_CHANGES, MEMBER_CHANGES } from '../../lib/sync/supabase/subscription';
import type { Connection } from '../connect';
import { Problem } from '../exit';
import type { Finding } from './finding';
import { joinPatiently, refusalOf, WAKING_MS } from './join';
import { strangerClient } from './stranger';

const ECHO_MS = 3000;
const PRIVATE = { private: true };

const UNPUBLISHED =
  'Changes do not arrive. Under Database, Publications, add the tables cards and members to supabase_realtime.';
const NO_CHANGES =
  'Changes do not arrive. Under Realtime, Logs, look for a spent quota or a replication slot that could not be made.';
const NO_BROADCAST = 'A broadcast did not come back. Look for a spent quota under Realtime, Logs.';
const OPEN_ROOM =
  "Anyone can join the team's room. Drop the policies on realtime.messages that the migrations did not make.";

/**
 * The migrations put policies on `realtime.messages`, which Realtime makes when it first connects.
 * Only a private join needs that table, so only one that is accepted shows that it is there.
 */
export async function wakeRealtime({ admin }: Connection): Promise<Finding> {
  await joinPatiently(admin, () => admin.channel('changes', { config: PRIVATE })).finally(() =>
    admin.removeAllChannels(),
  );
  return { found: 'It is awake, so the migrations can be pushed now.' };
}

export async function checkRealtime({ admin, settings }: Connection): Promise<Finding> {
  const stranger = strangerClient(settings);
  try {
    const { data: team } = await admin.from('team').select('room').single().throwOnError();
    const changeMs = await hearChange(admin);
    await hearBroadcast(admin, team.room);
    const refusal = await refusalOf(stranger.channel(team.room, { config: PRIVATE }));
    if (refusal === null) throw new Problem(OPEN_ROOM);
    return {
      found: `A change came back in ${changeMs} ms, a broadcast too, and strangers are kept out.`,
    };
  } finally {
    await Promise.all([admin.removeAllChannels(), stranger.removeAllChannels()]);
  }
}

/** Subscribes as the board does, then saves a member's row unchanged. Resolves to the delay. */
async function hearChange(admin: Admin): Promise<number> {
  const [subscribed, heard] = [new Signal(), new Signal()];
  let isUnpublished = false;
  await joinPatiently(admin, () =>
    admin
      .channel('changes', { config: PRIVATE })
      .on('postgres_changes', CARD_CHANGES, heard.give)
      .on('postgres_changes', MEMBER_CHANGES, heard.give)
      .on('system', {}, ({ extension, status, message }: Record<string, unknown>) => {
        // After any other error, Realtime tries again by itself.
        isUnpublished ||= /with given parameters/.test(String(message));
        if (extension === 'postgres_changes' && (status === 'ok' || isUnpublished))
          subscribed.give();
      }),
  );
  if (!(await subscribed.comesWithin(WAKING_MS))) throw new Problem(NO_CHANGES);
  if (isUnpublished) throw new Problem(UNPUBLISHED);

  const { data: member } = await admin
    .from('members')
    .select('id, photo')
    .order('photo', { nullsFirst: true })
    .limit(1)
    .single()
    .throwOnError();
  const save = (): PromiseLike<unknown> =>
    admin
      .rpc('set_photo', { member_id: member.id, photo: member.photo ?? undefined })
      .throwOnError();
  return repeatUntil(heard, save, NO_CHANGES);
}

async function hearBroadcast(admin: Admin, room: string): Promise<void> {
  const heard = new Signal();
  const channel = await joinPatiently(admin, () =>
    admin
      .channel(room, { config: { ...PRIVATE, broadcast: { self: true } } })
      .on('broadcast', { event: 'doctor' }, heard.give),
  );
  const send = (): Promise<unknown> =>
    channel.send({ type: 'broadcast', event: 'doctor', payload: {} });
  await repeatUntil(heard, send, NO_BROADCAST);
}

/** What is sent before Realtime has begun to read the log is lost. Resolves to the last delay. */
async function repeatUntil(
  heard: Signal,
  send: () => PromiseLike<unknown>,
  remedy: string,
): Promise<number> {
  for (let waited = 0; waited < WAKING_MS / 2; waited += ECHO_MS) {
    const sent = performance.now();
    await send();
    if (await heard.comesWithin(ECHO_MS)) return Math.round(performance.now() - sent);
  }
  throw new Problem(remedy);
}

class Signal {
  give!: () => void;
  readonly #given = new Promise<boolean>((resolve) => (this.give = () => resolve(true)));

  comesWithin(ms: number): Promise<boolean> {
    return Promise.race([this.#given, setTimeout(ms, false, { ref: false })]);
  }
}
