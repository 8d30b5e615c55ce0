import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import type { Database } from '$lib/sync/database';
import type { AppSettings } from './settings';
import { REALTIME } from './upstream';

export type Admin = SupabaseClient<Database>;

/** The client that holds the secret key. It skips row-level security and never leaves the server. */
export function adminClient(settings: AppSettings, send: typeof fetch = fetch): Admin {
  return createClient<Database>(settings.supabase.url, settings.supabase.secretKey, {
    auth: { persistSession: false, autoRefreshToken: false, detectSessionInUrl: false },
    global: { fetch: send },
    realtime: REALTIME,
  });
}
