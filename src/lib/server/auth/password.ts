import { setTimeout as sleep } from 'node:timers/promises';
import { redirect, type RequestEvent } from '@sveltejs/kit';
import { isAuthSessionMissingError, isAuthWeakPasswordError } from '@supabase/supabase-js';
import { countChars } from '$lib/model/text';
import { clientAddress } from '../client-address';
import { headingFor, withNext } from '../return-address';
import { Attempt } from '../throttle';
import { Unreachable } from '../upstream';
import { requireEmail } from './email';
import { Refused } from './form';
import { textOf } from '../forms';

const MIN_CHARS = 8;
/** All that bcrypt reads, and all that Auth accepts. */
const MAX_BYTES = 72;
/** Auth hashes a guess only when the account exists. Every refusal takes this long, to hide that. */
const REFUSE_AFTER_MS = 800;

const NO_MATCH = 'That email and password do not match. Try again, or have a link emailed to you.';
const TOO_MANY = 'Too many tries for now. Give it 15 minutes, or have a link emailed to you.';

export async function signInWithPassword(event: RequestEvent, form: FormData): Promise<void> {
  const { admin, settings, session } = event.locals;
  const email = requireEmail(form);
  const password = textOf(form, 'password');
  if (!password)
    throw new Refused(400, 'Enter your password, or have a link emailed to you.', 'password');

  const attempt = new Attempt(admin, settings, 'password', { client: clientAddress(event), email });
  if (!(await attempt.isAllowed())) throw new Refused(429, TOO_MANY);

  const pause = sleep(REFUSE_AFTER_MS);
  const { error } = await session.auth.signInWithPassword({ email, password });
  // Auth's 400s tell a wrong password from an unconfirmed or banned account. Tack does not.
  if (error?.status === 400) {
    await pause;
    throw new Refused(400, NO_MATCH);
  }
  await attempt.forgive();
  if (error?.status === 429) throw new Refused(429, TOO_MANY);
  if (error) throw new Unreachable('token', error);
}

export function checkNewPassword(password: string): void {
  if (countChars(password) < MIN_CHARS) {
    throw new Refused(400, `A password needs at least ${MIN_CHARS} characters.`, 'password');
  }
  if (Buffer.byteLength(password) > MAX_BYTES) {
    throw new Refused(400, 'That password is too long. Try a shorter one.', 'password');
  }
}

export async function savePassword(event: RequestEvent, password: string): Promise<void> {
  const { session } = event.locals;
  const { error } = await session.auth.updateUser({ password });
  // Asked for the password that they already have, they have what they asked for.
  if (!error || error.code === 'same_password') return;
  if (isAuthWeakPasswordError(error)) {
    throw new Refused(
      400,
      'That password is too easy to guess. Try a longer, more varied one.',
      'password',
    );
  }
  if (error.code === 'reauthentication_needed' || error.code === 'current_password_required') {
    throw new Refused(
      400,
      'To change your password, sign out and choose "Forgot your password?"',
      'password',
    );
  }
  if (isAuthSessionMissingError(error)) {
    await session.end();
    redirect(303, withNext('/sign-in', headingFor(event)));
  }
  throw new Unreachable('user', error);
}
