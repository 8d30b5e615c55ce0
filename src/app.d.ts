import type { SupabaseClient } from '@supabase/supabase-js';
import type { Week } from '$lib/model/week';
import type { Admin } from '$lib/server/admin';
import type { Session } from '$lib/server/session';
import type { AppSettings } from '$lib/server/settings';
import type { Database } from '$lib/sync/database';

declare global {
  namespace App {
    interface Locals {
      settings: AppSettings;
      session: Session;
      /** Acts as the visitor, under row-level security. */
      supabase: SupabaseClient<Database>;
      /** Holds the secret key. */
      admin: Admin;
    }

    interface PageState {
      /** Set where the history entry before this one is the same week with no card open. */
      openCard?: { week: Week; cardId: string };
    }

    interface Error {
      message: string;
      /** Set when the visitor is signed in but not on this team's list. */
      outsider?: { userId: string; email: string };
    }
  }
}
