import { redirect } from '@sveltejs/kit';
import { doorAction } from '$lib/server/door/form';
import { textOf } from '$lib/server/forms';
import { requestLink } from '$lib/server/door/link-request';
import { signInWithPassword } from '$lib/server/door/password';
import { findMember } from '$lib/server/guard';
import { nextOf } from '$lib/server/return-address';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = async (event) => {
  if (await findMember(event)) redirect(303, nextOf(event.url));
};

export const actions = {
  default: doorAction(async (event, form) => {
    if (textOf(form, 'by') === 'link') return requestLink(event, form, 'sign-in');
    await signInWithPassword(event, form);
    redirect(303, nextOf(event.url));
  }),
} satisfies Actions;
