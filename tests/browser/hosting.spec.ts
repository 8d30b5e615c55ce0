import type { Page } from '@playwright/test';
import { createServer as createHttpsServer } from 'node:https';
import { selfSigned } from '../support/certificate';
import { signInWith } from './access/auth';
import { checkScreen, expect, followLink, open, test, type Tack } from './support';

async function addCard(page: Page, title: string): Promise<void> {
  await page.getByRole('button', { name: 'Add card' }).last().click();
  await page.getByLabel('Card title').fill(title);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('article', { name: title })).toBeVisible();
}

async function timesSaved(tack: Tack, title: string): Promise<number> {
  return (await tack.admin.from('cards').select('id').eq('title', title).throwOnError()).data
    .length;
}

test.use({ serviceWorkers: 'allow' });

test('behind an HTTPS proxy, with an untidy ORIGIN, forms, links and the socket all work', async ({
  startProxy,
  ownTack,
  visitor,
}) => {
  const front = await startProxy(undefined, createHttpsServer(selfSigned()));
  const origin = `https://localhost:${front.port}`;
  const tack = await ownTack({ ORIGIN: ` ${origin}/` });
  front.target = () => tack.port;
  const page = await visitor({ tack, ignoreHTTPSErrors: true });
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(request.url()));
  page.on('websocket', (socket) => addresses.push(socket.url().replace(/^ws/, 'http')));

  await page.goto(`${origin}/week/2031-03-03`);
  await page.getByLabel('Email').fill('member@example.com');
  await page.getByRole('button', { name: 'Email me a link' }).click();
  const mail = await tack.mailTo('member@example.com');
  expect(mail.link.startsWith(`${origin}/link?`)).toBe(true);
  expect(mail.html).not.toContain('http://');

  await followLink(page, mail.link);
  await page.getByLabel('Name', { exact: true }).fill('Noor Haddad');
  await page.getByRole('button', { name: 'Open the board' }).click();
  await expect(page.locator('[data-live]')).toBeAttached({ timeout: 30_000 });
  await expect(page).toHaveURL(`${origin}/week/2031-03-03`);
  await addCard(page, 'Through the proxy');
  await expect.poll(() => timesSaved(tack, 'Through the proxy')).toBe(1);

  const sessions = (await page.context().cookies()).filter(({ httpOnly }) => httpOnly);
  expect(sessions.length).toBeGreaterThan(0);
  expect(sessions.filter(({ secure }) => !secure)).toEqual([]);
  expect(addresses.filter((url) => /^http/.test(url) && !url.startsWith(origin))).toEqual([]);
});

test('two app servers take turns at one session, and either can go', async ({
  tack,
  startProxy,
  ownTack,
  visitor,
  ada,
  week,
}) => {
  const balancer = await startProxy();
  const env = { ...tack.asProject, ORIGIN: balancer.origin };
  const [first, second] = await Promise.all([ownTack(env), ownTack(env)]);
  let turn = 0;
  balancer.target = () => (turn++ % 2 ? first : second).port;

  const email = `turns.${Date.now()}@example.com`;
  expect((await first.run(['invite', email])).code).toBe(0);
  const page = await visitor({ tack: first });
  await followLink(page, (await tack.mailTo(email)).link);
  await page.getByLabel('Name', { exact: true }).fill('Noor Haddad');
  await page.getByRole('button', { name: 'Open the board' }).click();
  await expect(page.locator('[data-live]')).toBeAttached({ timeout: 30_000 });

  await Promise.all([open(page, week.path), open(ada, week.path)]);
  await addCard(page, 'From behind the balancer');
  await expect(ada.getByRole('article', { name: 'From behind the balancer' })).toBeVisible();

  balancer.target = () => second.port;
  await first.kill();
  await open(page, week.path);
  await expect(page.getByRole('article', { name: 'From behind the balancer' })).toBeVisible();

  // The worker's Tack is shared, so its team is left as it was.
  const noor = await tack.enrol('Noor Haddad', email);
  await noor.client.rpc('remove_member', { member_id: noor.id }).throwOnError();
});

test('while Supabase is unreachable, people are told so, and stay signed in', async ({
  startProxy,
  ownTack,
  newMember,
  visitor,
  week,
}) => {
  const project = await ownTack();
  const wire = await startProxy(project);
  const app = await ownTack({ ...project.asProject, SUPABASE_URL: wire.supabaseUrl });
  // Cookies ignore ports, so a session made at the one Tack is good at the other too.
  const { page: board } = await newMember('Noor Haddad', {
    tack: project,
    serviceWorkers: 'block',
  });
  await open(board, app.origin + week.path);

  wire.cut();
  await addCard(board, 'Written in the outage');
  await expect(board.getByText('Reconnecting...')).toBeVisible();

  const tab = await board.context().newPage();
  expect((await tab.goto(app.origin + week.path))?.status()).toBe(503);
  await expect(tab.getByRole('heading', { name: 'The board is out of reach' })).toBeVisible();
  await expect(tab).toHaveTitle(/Tack/);
  await expect(tab.locator('body')).not.toContainText(/private|sign in/i);
  await checkScreen(tab);

  const stranger = await visitor({ tack: app });
  await stranger.goto('/sign-in');
  await expect(stranger).toHaveTitle(/Tack/);
  expect((await stranger.request.get('/health')).status()).toBe(200);

  wire.target = () => project.port;
  await test.step("a gateway's empty 404 is an outage too", async () => {
    wire.intercept = () => ({ status: 404, json: undefined });
    expect((await tab.reload())?.status()).toBe(503);
    await expect(tab.getByRole('heading', { name: 'The board is out of reach' })).toBeVisible();
    await signInWith(stranger, 'noor@example.com', 'some password');
    await expect(stranger.getByRole('alert')).toContainText('cannot reach the board');
    wire.intercept = () => undefined;
  });
  await tab.getByRole('link', { name: 'Try again' }).click();
  await expect(tab.getByRole('article', { name: 'Written in the outage' })).toBeVisible();
  await expect(board.locator('[data-live]')).toBeAttached({ timeout: 30_000 });
  await expect.poll(() => timesSaved(project, 'Written in the outage')).toBe(1);

  const { stdout, stderr } = await app.stop();
  expect(stderr).not.toBe('');
  for (const line of (stdout + stderr).trim().split('\n')) {
    expect(JSON.parse(line)).toMatchObject({ time: expect.any(String), event: expect.any(String) });
  }
});
