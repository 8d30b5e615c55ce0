import { nextOf, withNext } from '$lib/server/return-address';
import { teamName } from '$lib/server/team-name';
import type { LayoutServerLoad } from './$types';

export const load: LayoutServerLoad = async ({ locals, url }) => {
  // These pages still draw while Supabase is away: their forms say so, and keep what was typed.
  const name = await teamName(locals.admin).catch(() => null);
  const next = nextOf(url);
  return {
    team: name === null ? 'its team' : `the ${name} team`,
    next,
    ways: {
      signIn: withNext('/sign-in', next),
      signUp: withNext('/sign-up', next),
      signOut: withNext('/sign-out', next),
      reset: withNext('/reset-password', next),
    },
  };
};
