import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import type { Database } from '$lib/sync/database';
import type { Session } from './session';
import type { AppSettings } from './settings';
import { fetchWithDeadline, REALTIME } from './upstream';

/** Reaches the database and Storage as the visitor, under row-level security. It has no `auth`. */
export function viewerClient(settings: AppSettings, session: Session): SupabaseClient<Database> {
  return createClient<Database>(settings.supabase.url, settings.supabase.publishableKey, {
    accessToken: async () =>
      session.state.status === 'signed-in' ? session.state.accessToken : null,
    global: { fetch: fetchWithDeadline },
    realtime: REALTIME,
  });
}
