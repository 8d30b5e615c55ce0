import { setTimeout as sleep } from 'node:timers/promises';
import type { RequestEvent } from '@sveltejs/kit';
import { clientAddress } from '../client-address';
import { signInLink } from '../links';
import { log } from '../log';
import { linkMessage, type Purpose } from '../mail/messages';
import { sendMail } from '../mail/send';
import { nextOf, withNext } from '../return-address';
import { teamName } from '../team-name';
import { Attempt, THROTTLED } from '../throttle';
import { answerOf } from '../upstream';
import { requireEmail } from './email';
import { Refused } from './form';

/** Long enough for the mail's own queries to be out of the way of those that render the reply. */
const REPLY_AFTER_MS = 400;

/** The page that each kind of link opens first, on the way to the return address. */
const FIRST_STOPS = { 'sign-in': null, 'sign-up': '/welcome', reset: '/new-password' };

/**
 * Mails a link to a listed address. The reply neither waits for the mail nor depends on it, so its
 * words, its status and its timing are the same for any address.
 */
export async function requestLink(
  event: RequestEvent,
  form: FormData,
  purpose: Purpose,
  next = nextOf(event.url),
): Promise<{ sentTo: string }> {
  const { admin, settings } = event.locals;
  const email = requireEmail(form);
  const attempt = new Attempt(admin, settings, 'link', { client: clientAddress(event), email });
  if (!(await attempt.isAllowed())) throw new Refused(429, THROTTLED);

  const pause = sleep(REPLY_AFTER_MS);
  const stop = FIRST_STOPS[purpose];
  mailIfListed(event.locals, email, purpose, stop ? withNext(stop, next) : next).catch((fault) =>
    log('error', 'link_not_sent', { fault }),
  );
  await pause;
  return { sentTo: email };
}

/** Undoes the detour above, so that a fresh link can be of the same kind as a spent one. */
export function purposeOf(url: URL): { purpose: Purpose; next: string } {
  const target = new URL(nextOf(url), url);
  const purposes = Object.keys(FIRST_STOPS) as Purpose[];
  const purpose = purposes.find((known) => FIRST_STOPS[known] === target.pathname);
  return purpose ? { purpose, next: nextOf(target) } : { purpose: 'sign-in', next: nextOf(url) };
}

async function mailIfListed(
  { admin, settings }: App.Locals,
  email: string,
  purpose: Purpose,
  next: string,
): Promise<void> {
  if (!answerOf('is_listed', await admin.rpc('is_listed', { email }))) return;
  const [team, link] = await Promise.all([
    teamName(admin),
    signInLink(admin, settings, email, next),
  ]);
  await sendMail(settings, email, linkMessage(purpose, { team, link }));
}
