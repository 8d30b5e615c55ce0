import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { cookieFor, signInWith, signOut } from './access/auth';
import { newAddress, test } from './access/guests';
import { expect, open, seeder, signIn } from './support';

async function tokenOf(page: Page): Promise<{ accessToken: string; expiresAt: number }> {
  const reply = await page.request.get('/session');
  expect(reply.status()).toBe(200);
  return reply.json();
}

test('signing out on the phone ends that session, and leaves the laptop in', async ({
  tack,
  newMember,
  visitor,
}) => {
  const { page: laptop, email } = await newMember('Sam Twice');
  const phone = await visitor({ viewport: { width: 390, height: 844 } });
  await signIn(phone, tack, email);
  const [onLaptop, onPhone] = [await tokenOf(laptop), await tokenOf(phone)];

  await open(phone, '/');
  expect(await phone.evaluate(() => document.cookie), 'scripts see no session').not.toContain(
    'base64-',
  );
  await signOut(phone);
  expect((await phone.request.get('/session')).status()).toBe(401);

  const { auth } = await tack.client();
  expect((await auth.getUser(onPhone.accessToken)).data.user).toBeNull();
  expect((await auth.getUser(onLaptop.accessToken)).data.user?.email).toBe(email);
  await laptop.goto('/team');
  await expect(laptop).toHaveURL('/team');
});

test("three tabs cross the token's expiry and all stay signed in", async ({
  ownTack,
  newMember,
  week,
}) => {
  const tack = await ownTack({ TACK_TOKEN_SECONDS: '6' });
  const { page, email } = await newMember('Tia Tabs', { tack });
  const tabs = [page, await page.context().newPage(), await page.context().newPage()];
  await Promise.all(tabs.map((tab) => open(tab, week.path)));

  const { expiresAt } = await tokenOf(page);
  await expect.poll(() => Date.now() / 1000, { intervals: [250] }).toBeGreaterThan(expiresAt);
  await seeder(await tack.client(email))([{ title: 'After the expiry', day: week.days[0] }]);
  for (const tab of tabs) await expect(tab.getByText('After the expiry')).toBeVisible();

  await Promise.all(tabs.map((tab) => tab.reload()));
  for (const tab of tabs) await expect(tab.getByText('After the expiry')).toBeVisible();
});

test('while Supabase is away nobody is signed out or told that the board is private', async ({
  ownTack,
  visitor,
}) => {
  // Its tokens are always due for a refresh, which is the moment at which a session could be lost.
  const supabase = await ownTack({ TACK_TOKEN_SECONDS: '2' });
  const tack = await ownTack(supabase.asProject);
  const { email } = await tack.enrol('Oda Outage', newAddress());
  const page = await visitor({ tack });
  await signIn(page, tack, email);
  await supabase.kill();

  await expect.poll(async () => (await page.request.get('/session')).status()).toBe(503);
  expect((await page.goto('/profile'))?.status()).toBe(503);
  await expect(page.getByRole('heading', { name: 'The board is out of reach' })).toBeVisible();

  const newcomer = await visitor({ tack });
  await newcomer.goto('/');
  await signInWith(newcomer, email, 'some password');
  await expect(newcomer.getByRole('alert')).toContainText('cannot reach the board');
  await expect(newcomer.getByLabel('Email')).toHaveValue(email);

  await supabase.start();
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page.getByLabel('Name')).toHaveValue('Oda Outage');
});

test('a page load costs one call to the database and none to Auth', async ({
  tack: shared,
  ownTack,
  week,
}) => {
  const calls: string[] = [];
  const counter = createServer(async (request, response) => {
    calls.push(String(request.url));
    const { method, headers } = request;
    const passed = ['apikey', 'authorization', 'content-type'].map((name) => [
      name,
      String(headers[name] ?? ''),
    ]);
    const reply = await fetch(shared.supabaseUrl + request.url, {
      method,
      headers: Object.fromEntries(passed),
      body: method === 'GET' ? undefined : await text(request),
    });
    response
      .writeHead(reply.status, { 'content-type': 'application/json' })
      .end(await reply.text());
  });
  await once(counter.listen(0, '127.0.0.1'), 'listening');
  const { port } = counter.address() as AddressInfo;
  const tack = await ownTack({ ...shared.asProject, SUPABASE_URL: `http://127.0.0.1:${port}` });
  const cookie = await cookieFor(tack, (await shared.enrol('Una Trip', newAddress())).email);

  for (const path of [week.path, '/team', '/profile']) {
    calls.length = 0;
    const reply = await fetch(tack.origin + path, { headers: { cookie }, redirect: 'manual' });
    expect([reply.status, calls], path).toEqual([200, ['/rest/v1/rpc/open_board']]);
    expect(reply.headers.get('content-security-policy')).toContain(`ws://127.0.0.1:${port}`);
  }
  counter.close();
});
