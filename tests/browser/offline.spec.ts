import { chromium } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { findChromium } from '../../scripts/chromium.js';
import { Proxy } from '../support/proxy';
import { expect, signIn, test } from './support';
import { addCard, cardNamed, chooseFromYourMenu, savedTitles, titlesOn } from './support/board';
import { expectInCopy, expectLive, keptByBrowser, reconnecting } from './support/connection';

test('with no network the last board opens and can be edited, after a browser restart too', async ({
  tack,
  benAccount,
  week,
  seed,
  open,
}, info) => {
  const day = week.monday;
  await seed([{ day, title: 'Seen before' }]);
  const launch = (offline: boolean) =>
    chromium.launchPersistentContext(info.outputPath('profile'), {
      executablePath: findChromium(),
      baseURL: tack.origin,
      offline,
    });

  let context = await launch(false);
  try {
    let page = await context.newPage();
    await signIn(page, tack, benAccount.email);
    await open(page, week.path);
    await addCard(page, day, 'Saved online');
    await expectInCopy(page, 'Saved online');
    expect((await keptByBrowser(page)).copy).not.toContain('eyJ');

    await context.setOffline(true);
    await page.reload();
    await expect(reconnecting(page)).toBeVisible();
    await addCard(page, day, 'Added offline');
    await cardNamed(page, 'Seen before').press('Enter');
    await page.getByRole('dialog').getByLabel('Description').fill('Typed offline');
    await expect(reconnecting(page)).toContainText('2 changes');
    await context.close();

    context = await launch(true);
    page = await context.newPage();
    await page.goto(week.path);
    const titles = ['Seen before', 'Saved online', 'Added offline'];
    await expect(titlesOn(page, day)).toHaveText(titles);
    await expect(reconnecting(page)).toBeVisible();
    expect(await savedTitles(benAccount, day)).toEqual(titles.slice(0, 2));

    await context.setOffline(false);
    await expectLive(page);
    await expect.poll(() => savedTitles(benAccount, day)).toEqual(titles);
    await cardNamed(page, 'Seen before').press('Enter');
    await expect(page.getByRole('dialog').getByLabel('Description')).toHaveValue('Typed offline');
  } finally {
    await context.close();
  }
});

test('the copy is not shown after seven days without contact, nor after signing out', async ({
  newMember,
  week,
  seed,
  open,
}) => {
  await seed([{ day: week.monday, title: 'Private plan' }]);
  const { page } = await newMember('Noor Haddad');
  const context = page.context();
  const reopenAfter = async (days: number): Promise<void> => {
    await page.goto('/team');
    const [worker] = context.serviceWorkers();
    await worker?.evaluate(
      (now) => void (Date.now = () => now),
      Date.now() + days * 24 * 3_600_000,
    );
    await page.goto(week.path);
  };
  await open(page, week.path);
  await expectInCopy(page, 'Private plan');

  await context.setOffline(true);
  await reopenAfter(6.9);
  await expect(cardNamed(page, 'Private plan')).toBeVisible();
  await reopenAfter(7.1);
  await expect(page.getByRole('heading', { name: 'No connection' })).toBeVisible();
  expect((await keptByBrowser(page)).copy).toBe('');

  await context.setOffline(false);
  await expect(cardNamed(page, 'Private plan'), 'it opens by itself').toBeVisible();
  const other = await context.newPage();
  await Promise.all([open(page, week.path), open(other, week.path)]);
  await expectInCopy(page, 'Private plan');
  await chooseFromYourMenu(page, 'Sign out');
  for (const tab of [page, other]) await expect(tab).toHaveURL(/\/sign-in/);
  expect(await keptByBrowser(page)).toMatchObject({ outboxes: [], copy: '' });
});

for (const tab of ['open', 'closed'] as const) {
  test(`a teammate removed while offline keeps nothing once back online, with their tab ${tab}`, async ({
    newMember,
    adaAccount,
    week,
    seed,
    open,
  }) => {
    await seed([{ day: week.monday, title: 'Private plan' }]);
    const { page, id } = await newMember('Noor Haddad');
    await open(page, week.path);
    await expectInCopy(page, 'Private plan');
    await page.context().setOffline(true);
    await addCard(page, week.monday, 'Too late');
    if (tab === 'closed') await page.goto('about:blank');

    await adaAccount.client.rpc('remove_member', { member_id: id }).throwOnError();
    await page.context().setOffline(false);
    if (tab === 'closed') await page.goto(week.path);

    await expect(page.getByRole('heading', { name: /This board is private/ })).toBeVisible();
    await expect.poll(() => keptByBrowser(page)).toMatchObject({ outboxes: [], copy: '' });
    expect(await savedTitles(adaAccount, week.monday)).toEqual(['Private plan']);
  });
}

test('a new release waits for an old tab, which keeps its own code and its unsent changes', async ({
  ada,
  adaAccount,
  tack,
  week,
  seed,
  open,
}) => {
  const day = week.monday;
  await seed([{ day, title: 'Seen before' }]);
  const read = async (path: string) => (await fetch(tack.origin + path)).text();
  const { version } = JSON.parse(await read('/_app/version.json'));
  const nextWorker = (await read('/service-worker.js')).replaceAll(version, 'next');
  const nextRelease = createServer(({ url }, response) => {
    if (url !== '/service-worker.js') return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(nextWorker);
  });
  await once(nextRelease.listen(0, '127.0.0.1'), 'listening');

  // Requests whose path matches are answered by the next release, which has none of the old files.
  let replaced = /^$/;
  const origin = new URL(tack.origin);
  const proxy = await Proxy.start();
  const ports = { old: Number(origin.port), next: (nextRelease.address() as AddressInfo).port };
  let port = ports.old;
  proxy.intercept = ({ url = '' }) => void (port = replaced.test(url) ? ports.next : ports.old);
  proxy.target = () => {
    const chosen = port;
    port = ports.old;
    return chosen;
  };
  origin.port = String(proxy.port);

  try {
    await open(ada, origin.origin + week.path);
    await expectInCopy(ada, 'Seen before');
    replaced = /service-worker|apply_changes/;
    await addCard(ada, day, 'Made in the old tab');
    await ada.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const waiting = () =>
      ada.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
    await expect.poll(waiting, { timeout: 30_000 }).toBe('installed');
    expect((await keptByBrowser(ada)).releases).toHaveLength(2);

    replaced = /service-worker|_app\/immutable/;
    await (await ada.context().newCDPSession(ada)).send('Network.clearBrowserCache');
    await chooseFromYourMenu(ada, 'Recently deleted');
    await expect(ada.getByRole('dialog', { name: 'Recently deleted' })).toBeVisible();
    const titles = ['Seen before', 'Made in the old tab'];
    await expect.poll(() => savedTitles(adaAccount, day)).toEqual(titles);
  } finally {
    proxy.close();
    nextRelease.close();
  }
});
