import { redirect } from '@sveltejs/kit';
import { authAction } from '$lib/server/auth/form';
import { purposeOf, requestLink } from '$lib/server/auth/link-request';
import { spendLink } from '$lib/server/auth/link-spending';
import { findMember } from '$lib/server/guard';
import { readInvitation } from '$lib/server/invitations';
import { readLink } from '$lib/server/links';
import { nextOf, withNext } from '$lib/server/return-address';
import type { Actions, PageServerLoad } from './$types';

/** Only looks. A mail scanner may open this page as often as it likes. */
export const load: PageServerLoad = async (event) => {
  const link = readLink(event.url);
  const { purpose, next } = purposeOf(event.url);
  // Auth cannot be asked about its tokens without spending them, so only invitations are looked up.
  const invitation =
    link?.type === 'invitation'
      ? await readInvitation(event.locals.admin, link.token, { spend: false }).catch(() => null)
      : null;
  const member = await findMember(event);
  const spent = !link || (invitation !== null && invitation.status !== 'valid');
  // People keep their invitation as a bookmark.
  if (spent && member && member.email === invitation?.email) redirect(303, next);
  return {
    purpose: link?.type === 'invitation' ? ('invitation' as const) : purpose,
    spent,
    isExpired: invitation?.status === 'expired',
    email: invitation?.email ?? null,
    wayOn: { signedIn: member !== null, href: member ? next : withNext('/sign-in', next) },
  };
};

export const actions = {
  default: authAction(async (event, form) => {
    if (form.has('email')) {
      const { purpose, next } = purposeOf(event.url);
      return requestLink(event, form, purpose, next);
    }
    const link = readLink(event.url);
    if (!link || !(await spendLink(event, link))) return { spent: true };
    redirect(303, nextOf(event.url));
  }),
} satisfies Actions;
