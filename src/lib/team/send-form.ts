import { deserialize } from '$app/forms';
import type { Member } from '$lib/model/member';

export interface FormRefusal {
  readonly message: string;
  /** The field that it is about, in a form with several. */
  readonly field?: string;
}

/** A refusal as the server gives it to a page with several forms. */
export interface RefusedTask extends FormRefusal {
  readonly task: string;
  /** What the form's text field held. */
  readonly typed?: string;
}

export const NOT_SENT = 'That did not go through. Check your connection and try again.';
const SHUT_OUT = 'You are no longer signed in to this board.';
/** Longer than the server waits for the database or the mail server, so their faults are told. */
export const PATIENCE_MS = 40_000;

/** Signed out or removed meanwhile: loading the page again leads to the right place. */
export function leave(): string {
  location.reload();
  return SHUT_OUT;
}

/**
 * Posts to a form action and returns its refusal, or null. Unlike `use:enhance`, a lost connection
 * leaves the page and what was typed in place, and nothing is loaded again: the board is live.
 */
export async function sendForm(action: string, body: FormData): Promise<FormRefusal | null> {
  try {
    const headers = { accept: 'application/json', 'x-sveltekit-action': 'true' };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await fetch(action, { method: 'POST', headers, body, signal });
    const result = deserialize(await reply.text());
    if (result.type === 'success') return null;
    if (result.type === 'failure') return result.data as unknown as FormRefusal;
    return { message: result.type === 'redirect' || result.error?.outsider ? leave() : NOT_SENT };
  } catch {
    return { message: NOT_SENT };
  }
}

export function focusField(form: HTMLFormElement, refusal?: FormRefusal | null): void {
  const field = form.elements.namedItem(refusal?.field ?? '');
  if (field instanceof HTMLElement) field.focus();
}

/** What the actions on one member are sent. */
export function formAbout({ id }: Member): FormData {
  const form = new FormData();
  form.set('member', id);
  return form;
}
