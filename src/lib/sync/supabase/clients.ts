// The two parts of supabase-js that a tab uses. The whole, with Auth and Storage, is twice the size.

import { PostgrestClient } from '@supabase/postgrest-js';
import { RealtimeClient } from '@supabase/realtime-js';
import type { RealtimeClientOptions } from '@supabase/realtime-js';
import { addressOf, type Credentials } from '../credentials';
import type { Database } from '../database';
import type { Session } from './session';

export type DataClient = PostgrestClient<Database>;

export function dataClient(
  credentials: Credentials,
  session: Session,
  send: typeof fetch,
): DataClient {
  return new PostgrestClient<Database>(addressOf('rest', credentials), {
    headers: { apikey: credentials.publishableKey },
    async fetch(input, init) {
      const headers = new Headers(init?.headers);
      headers.set('authorization', `Bearer ${await session.token()}`);
      return send(input, { ...init, headers });
    },
  });
}

export function realtimeClient(
  credentials: Credentials,
  session: Session,
  options: RealtimeClientOptions,
): RealtimeClient {
  return new RealtimeClient(addressOf('realtime', credentials), {
    params: { apikey: credentials.publishableKey },
    accessToken: () => session.token(),
    ...options,
  });
}
