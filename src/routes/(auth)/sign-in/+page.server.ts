import { redirect } from '@sveltejs/kit';
import { authAction } from '$lib/server/form-actions';
import { textOf } from '$lib/server/forms';
import { requestLink } from '$lib/server/auth/link-request';
import { signInWithPassword } from '$lib/server/auth/password';
import { findVisitor } from '$lib/server/guard';
import { nextOf } from '$lib/server/return-address';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = async (event) => {
  if ((await findVisitor(event))?.member) redirect(303, nextOf(event.url));
};

export const actions = {
  default: authAction(async (event, form) => {
    if (textOf(form, 'by') === 'link') return requestLink(event, form, 'sign-in');
    await signInWithPassword(event, form);
    redirect(303, nextOf(event.url));
  }),
} satisfies Actions;
