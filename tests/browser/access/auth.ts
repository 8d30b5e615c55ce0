import { expect, type Page } from '@playwright/test';
import type { Mail } from '../../support/mailbox';
import type { Client, Tack } from '../support';
import { ownAddress } from '../support/people';

export async function signInWith(page: Page, email: string, password: string): Promise<void> {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

export async function setPassword(client: Client, password: string): Promise<void> {
  expect((await client.auth.updateUser({ password })).error).toBeNull();
}

export async function askForLink(page: Page, email: string, button = 'Send link'): Promise<void> {
  await page.getByLabel('Email').fill(email);
  await page.getByRole('button', { name: button }).click();
  await expect(page.getByRole('heading', { name: 'Check your email' })).toBeVisible();
}

export async function signOut(page: Page): Promise<void> {
  await page.locator('[data-live]').waitFor({ state: 'attached' });
  await page.getByRole('button', { name: 'Your menu' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/sign-in');
}

/** Posts a form as a browser without scripts would, from a client of its own unless told which. */
export function post(
  tack: Tack,
  address: string,
  fields: Record<string, string>,
  headers: Record<string, string> = {},
): Promise<Response> {
  return fetch(new URL(address, tack.origin), {
    method: 'POST',
    headers: { ...ownAddress(), origin: tack.origin, accept: 'text/html', ...headers },
    body: new URLSearchParams(fields),
    redirect: 'manual',
  });
}

/** The cookies that a reply sets, as the next request would send them. */
export function cookiesOf(reply: Response): string {
  return reply.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');
}

/** Signs an address in by a real link, with no browser. Returns its Cookie header. */
export async function cookieFor(tack: Tack, email: string): Promise<string> {
  const reply = await post(tack, await tack.link(email), {});
  expect(reply.status).toBe(303);
  return cookiesOf(reply);
}

/** Every mail that this address has been sent. */
export function mailsTo(tack: Tack, email: string): Promise<Mail[]> {
  if (!tack.mailbox) throw new Error('This Tack sends its mail elsewhere.');
  return tack.mailbox.all(email);
}

/** The token in a mailed link. */
export function tokenIn(link: string): string {
  const token = new URL(link).searchParams.get('token');
  if (!token) throw new Error('This link has no token.');
  return token;
}

export async function memberIdOf(tack: Tack, email: string): Promise<string> {
  const { data } = await tack.admin
    .from('members')
    .select('id')
    .eq('email', email)
    .single()
    .throwOnError();
  return data.id;
}
