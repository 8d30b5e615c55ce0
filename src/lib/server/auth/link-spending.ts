import type { RequestEvent } from '@sveltejs/kit';
import { clientAddress } from '../client-address';
import { readInvitation } from '../invitations';
import { authToken, type LinkToken } from '../links';
import { Attempt, THROTTLED } from '../throttle';
import { Unreachable } from '../upstream';
import { Refused } from './form';

/** Trades a link's token for a session. False if the link is used, expired or made up. */
export async function spendLink(event: RequestEvent, link: LinkToken): Promise<boolean> {
  const { locals } = event;
  const client = clientAddress(event);
  const attempt = new Attempt(locals.admin, locals.settings, 'continue', { client });
  if (!(await attempt.isAllowed())) throw new Refused(429, THROTTLED);
  const worked = await (link.type === 'invitation' ? acceptInvitation : verify)(locals, link);
  if (worked) await attempt.forgive();
  return worked;
}

async function verify({ session }: App.Locals, { token, type }: LinkToken): Promise<boolean> {
  const { error } = await session.auth.verifyOtp({ token_hash: token, type });
  if (!error) return true;
  if (error.status === 403) return false;
  if (error.status === 429) throw new Refused(429, THROTTLED);
  throw new Unreachable('verify', error);
}

async function acceptInvitation(locals: App.Locals, { token }: LinkToken): Promise<boolean> {
  const { admin, session } = locals;
  const invitation = await readInvitation(admin, token, { spend: false });
  if (invitation.status !== 'valid') return false;
  if (!(await verify(locals, await authToken(admin, invitation.email)))) return false;

  // Spent last, so that a fault in Auth does not use it up. Whoever fails to spend it, by losing a
  // race or by any fault, does not keep the session.
  let accepted = false;
  try {
    accepted = (await readInvitation(admin, token, { spend: true })).status === 'valid';
  } finally {
    if (!accepted) await session.end();
  }
  return accepted;
}
