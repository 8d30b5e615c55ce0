import { setTimeout } from 'node:timers/promises';
import type { RealtimeChannel } from '@supabase/supabase-js';
import type { Admin } from '../../lib/server/admin';
import { Problem } from '../exit';

/** At a project's first join, Realtime connects to its database and makes its own tables there. */
export const WAKING_MS = 120_000;
const ANSWER_MS = 30_000;
const RETRY_MS = 1000;
const SOCKET_TRIES = 3;

/** Refusals that no wait will change. */
const LASTING = /^(Unauthorized|InvalidJWT|MalformedJWT|JwtSign|RealtimeDisabled|TenantNotFound)/;

const NO_SOCKET =
  'No socket to Realtime opens. Enable the service under Realtime, Settings, and let any proxy in front of Supabase pass WebSockets.';

/** Resolves to the reason for a refusal, or to null once joined. */
export function refusalOf(channel: RealtimeChannel): Promise<string | null> {
  return new Promise((resolve) =>
    channel.subscribe(
      (status, error) => resolve(status === 'SUBSCRIBED' ? null : (error?.message ?? status)),
      ANSWER_MS,
    ),
  );
}

/** Joins a channel that `make` gives afresh for each try, for as long as Realtime may be waking. */
export async function joinPatiently(
  admin: Admin,
  make: () => RealtimeChannel,
): Promise<RealtimeChannel> {
  const deadline = Date.now() + WAKING_MS;
  for (let socketFaults = 0; ; await setTimeout(RETRY_MS)) {
    const channel = make();
    const refusal = await refusalOf(channel);
    if (refusal === null) return channel;
    if (!admin.realtime.isConnected() && ++socketFaults === SOCKET_TRIES) {
      throw new Problem(NO_SOCKET);
    }
    if (LASTING.test(refusal) || Date.now() > deadline) {
      throw new Problem(
        `Realtime refuses the secret key a channel (${refusal}). See that it is enabled under Realtime, Settings; the cause is under Realtime, Logs.`,
      );
    }
    await admin.removeChannel(channel);
  }
}
