import { redirect } from '@sveltejs/kit';
import { nextOf, withNext } from '$lib/server/return-address';
import type { RequestHandler } from './$types';

// The page has wiped what was its member's. `Clear-Site-Data` would also take the unsent changes
// of anyone else who has used this browser.
export const POST: RequestHandler = async ({ locals, url }) => {
  await locals.session.end();
  return new Response(null, {
    status: 303,
    headers: { Location: withNext('/sign-in', nextOf(url)) },
  });
};

/** Following a link signs nobody out, or any site could. */
export const GET: RequestHandler = () => redirect(303, '/');
