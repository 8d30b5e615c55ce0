import { fail, type ActionFailure, type RequestEvent } from '@sveltejs/kit';
import { PHOTO_REFUSALS } from '$lib/team/photo-rules';
import { textOf } from '../forms';
import { log } from '../log';
import { UNREACHABLE, Unreachable } from '../upstream';

/** Why a form was turned down, and under which field to say so, if any. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly field?: 'email' | 'password' | 'current' | 'name' | 'photo',
  ) {
    super(message);
  }
}

/** What a form's page is told after a post. */
export interface Answer {
  /** What was typed, to fill the form again without JavaScript. Never the password. */
  typed: { email?: string; name?: string };
  refusal?: Pick<Refused, 'message' | 'field'>;
  /** The address that a link is on its way to, if it is on the list. */
  sentTo?: string;
  /** The link that was followed no longer works. */
  spent?: boolean;
  /** It was an invitation that Tack no longer knows. */
  withdrawn?: boolean;
}

/** Makes a form action of `steps`, which redirect, return what to show, or throw `Refused`. */
export function authAction(
  steps: (event: RequestEvent, form: FormData) => Promise<Omit<Answer, 'typed'>>,
): (event: RequestEvent) => Promise<Answer | ActionFailure<Answer>> {
  return async (event) => {
    let typed: Answer['typed'] = {};
    try {
      const form = await readForm(event.request);
      const kept = ['email', 'name'].filter((name) => form.has(name));
      typed = Object.fromEntries(kept.map((name) => [name, textOf(form, name).slice(0, 1000)]));
      return { typed, ...(await steps(event, form)) };
    } catch (fault) {
      const { status, message, field } = asRefused(fault);
      return fail(status, { typed, refusal: { message, field } });
    }
  };
}

async function readForm(request: Request): Promise<FormData> {
  try {
    return await request.formData();
  } catch (fault) {
    throw (fault as { status?: number }).status === 413
      ? new Refused(413, PHOTO_REFUSALS.tooBig)
      : new Refused(400, 'That did not arrive whole. Try again.');
  }
}

/** A fault as words for a form. Redirects, error pages and bugs go on their way. */
export function asRefused(fault: unknown): Refused {
  if (fault instanceof Refused) return fault;
  if (!(fault instanceof Unreachable)) throw fault;
  log('error', 'supabase_unanswered', { reason: fault.message });
  return new Refused(503, UNREACHABLE);
}
