import { redirect } from '@sveltejs/kit';
import { authAction } from '$lib/server/auth/form';
import { textOf } from '$lib/server/forms';
import { checkNewPassword, savePassword } from '$lib/server/auth/password';
import { requireListed } from '$lib/server/guard';
import { nextOf, withNext } from '$lib/server/return-address';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = async (event) => {
  const me = await requireListed(event);
  // The welcome page asks for a password too, and once is enough.
  if (!me.name) redirect(303, withNext('/welcome', nextOf(event.url)));
  return { email: me.email };
};

export const actions = {
  default: authAction(async (event, form) => {
    await requireListed(event);
    const password = textOf(form, 'password');
    checkNewPassword(password);
    await savePassword(event, password);
    redirect(303, nextOf(event.url));
  }),
} satisfies Actions;
