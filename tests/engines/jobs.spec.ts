// The main jobs, in one visit: starting a browser and signing up cost more than the rest together.
import { test as base, expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { findEngines } from '../../scripts/engines.js';
import { cardNamed, savedTitles, textbox } from '../browser/support/board';
import { newContext, open, signIn } from '../browser/support/people';
import { seeder } from '../browser/support/seed';
import { cornersOf, quarters, UPRIGHT } from '../support/pictures';
import { Proxy } from '../support/proxy';
import { HOSTED_POLLING, Tack } from '../support/tack';
import { startFirefox } from './firefox';
import { button, card, column, field, menuItem, Person, type Target } from './person';
import { startWebKit } from './webkit';

const [MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY] = [2, 3, 4, 5, 6].map(
  (day) => `2040-01-0${day}`,
) as [string, string, string, string, string];
const EMAIL = 'noor@example.com';
const KEY_PAUSE_MS = 120;
const LIVE: Target = { selector: '[data-live]' };
const PAGE: Target = { selector: 'body' };

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter */
const test = base.extend<{ network: Proxy; tack: Tack; noor: Person }>({
  // Not `proxy`, which Playwright would take for its own option.
  network: async ({}, use) => {
    const network = await Proxy.start();
    await use(network);
    network.close();
  },
  // It lies behind a proxy, which takes the network away in the same way from every browser.
  tack: async ({ network }, use) => {
    const ORIGIN = `http://127.0.0.1:${network.port}`;
    const tack = await Tack.launch({ ...HOSTED_POLLING, ORIGIN, ADDRESS_HEADER: undefined });
    network.target = () => tack.port;
    await use(tack);
    await tack.dispose();
  },
  noor: async ({}, use, info) => {
    const { name } = info.project;
    const { program = '' } = findEngines().find((engine) => engine.name === name) ?? {};
    const driver = await (name === 'firefox' ? startFirefox : startWebKit)(program);
    const person = new Person(driver);
    await use(person);
    if (info.status !== info.expectedStatus) {
      await info.attach('page', { body: (await person.read(PAGE, textOf)) ?? '' });
    }
    await driver.close();
  },
});

const textOf = (element: HTMLElement): string => element.innerText;
const valueOf = (input: HTMLTextAreaElement): string => input.value;
const lineOf = (link: Element): string => getComputedStyle(link).textDecorationLine;

/** Runs in the page. A browser would ask where to save the file, so this takes it at the link. */
function catchDownload(): void {
  const { createObjectURL } = URL;
  URL.createObjectURL = (file: Blob) => {
    void file.text().then((text) => (document.body.dataset.download = text));
    return createObjectURL(file);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

test('a new member does the main jobs', async ({ tack, network, noor, browser }, info) => {
  test.slow();
  const { driver } = noor;
  const ben = await tack.enrol('Ben Okafor', 'ben@example.com');
  const expectSaved = (day: string, titles: string[]): Promise<void> =>
    expect.poll(() => savedTitles(ben, day)).toEqual(titles);
  const choose = (item: string): Promise<void> => noor.click(button('Your menu'), menuItem(item));
  const addCardOn = (day: string): Promise<void> => noor.click(button('Add card', column(day)));

  await test.step('sign up by link', async () => {
    await tack.admin.rpc('add_member', { email: EMAIL }).throwOnError();
    await driver.goto(`${tack.origin}/sign-up?next=/week/${MONDAY}`);
    expect.soft(await noor.read(button('Sign in'), lineOf)).toBe('underline');
    await noor.fill(field('Email'), EMAIL);
    await noor.click(button('Send link'));
    await driver.goto((await tack.mailTo(EMAIL)).link);
    await noor.click(button('Continue'));
    await noor.fill(field('Name'), 'Noor');
    await noor.fill(field('Password'), 'pinned up');
    await noor.click(button('Open the board'));
    await noor.sees(LIVE);
  });

  await test.step('add and edit', async () => {
    await addCardOn(MONDAY);
    await noor.sees(field('Card title'));
    await driver.type('Plan');
    await driver.press('Enter');
    await driver.press('Escape');
    await driver.press('Enter');
    await noor.fill(field('Description'), 'https://example.com');
    const link = { selector: 'dialog a[href^="https://example.com"]' };
    await noor.sees(link);
    expect.soft(await noor.read(link, lineOf)).toBe('underline');
    await noor.fill(field('Add an item'), 'Ask');
    await driver.press('Enter');
    await noor.click(button('Close'));
    const saved = async (): Promise<unknown> =>
      (await ben.client.from('cards').select().eq('day', MONDAY)).data;
    await expect
      .poll(saved)
      .toMatchObject([
        { title: 'Plan', description: 'https://example.com', checklist: [{ text: 'Ask' }] },
      ]);
  });

  await test.step('drag, keys and menus', async () => {
    await noor.drag(card('Plan'), column(TUESDAY));
    await expectSaved(TUESDAY, ['Plan']);
    await driver.press('Alt', 'ArrowRight');
    await expectSaved(WEDNESDAY, ['Plan']);
    await driver.press('Control', 'z');
    await expectSaved(TUESDAY, ['Plan']);
    await noor.hover(card('Plan'));
    await noor.click(button('Card menu', card('Plan')), menuItem('Move to'), menuItem('Monday'));
    await expectSaved(MONDAY, ['Plan']);
  });

  await test.step("see a teammate's change", async () => {
    await seeder(ben.client)([{ title: 'From Ben', day: TUESDAY }]);
    await noor.sees(card('From Ben'));
  });

  await test.step('type at one spot with a teammate who is in Chromium', async () => {
    const context = await newContext(browser, tack);
    const page = await context.newPage();
    await signIn(page, tack, ben.email);
    await open(page, `/week/${MONDAY}`);
    await cardNamed(page, 'Plan').press('Enter');
    await textbox(page, 'Title').press('End');
    await noor.click(card('Plan'));
    await driver.press('Escape');
    await driver.press('Enter');
    await noor.click(field('Title'));
    await driver.press('End');

    await Promise.all([
      driver.type(' for the launch', KEY_PAUSE_MS),
      page.keyboard.type(' for beta users', { delay: KEY_PAUSE_MS }),
    ]);
    const versions = async (): Promise<unknown[]> => [
      ...new Set([
        await noor.read(field('Title'), valueOf),
        await textbox(page, 'Title').inputValue(),
        ...(await savedTitles(ben, MONDAY)),
      ]),
    ];
    const whole = /^Plan( for the launch for beta users| for beta users for the launch)$/;
    await expect.poll(versions).toEqual([expect.stringMatching(whole)]);
    await context.close();
    await noor.click(button('Close'));
  });

  await test.step('paste a list', async () => {
    await noor.click(card('From Ben'));
    await driver.press('Escape');
    await driver.press('Enter');
    await noor.fill(field('Description'), 'one');
    await driver.press('Enter');
    await driver.type('two');
    await noor.expect(field('Description'), valueOf).toBe('one\ntwo');
    await driver.press('Control', 'a');
    await driver.press('Control', 'c');
    await noor.click(button('Close'));
    await addCardOn(WEDNESDAY);
    await noor.sees(field('Card title'));
    await driver.press('Control', 'v');
    await expectSaved(WEDNESDAY, ['one', 'two']);
    await driver.press('Escape');
  });

  await test.step('import', async () => {
    const file = info.outputPath('cards.csv');
    writeFileSync(file, `Day,Title\n${THURSDAY},Café\n${THURSDAY},花子\n`);
    await choose('Import');
    await noor.upload(field('Choose a file'), file);
    await noor.click(button('Add 2 cards'));
    await expectSaved(THURSDAY, ['Café', '花子']);
  });

  await test.step('export, in a browser that names no real language', async () => {
    await noor.run(() => void Object.defineProperty(navigator, 'language', { value: 'C' }));
    await noor.run(catchDownload);
    await choose('Export');
    await noor.click(button('Download'));
    await noor
      .expect(PAGE, (body: HTMLElement) => body.dataset.download ?? '')
      .toContain(`${THURSDAY},Café,`);
  });

  if (driver.printedPages) {
    await test.step('print on one page', async () => {
      expect.soft(await driver.printedPages?.()).toBe(1);
    });
  }

  await test.step('add a card with no network, reload, and come back', async () => {
    const copy = (): Promise<string> =>
      noor.run(async () => (await (await caches.match('/offline/copy'))?.text()) ?? '');
    await expect.poll(copy, { timeout: 30_000 }).toContain('From Ben');
    const { target } = network;
    network.cut();
    await noor.expect(PAGE, textOf).toContain('Reconnecting');
    await addCardOn(FRIDAY);
    await noor.sees(field('Card title'));
    await driver.type('Later');
    await driver.press('Enter');
    await noor.sees(card('Later'));
    await driver.reload();
    await noor.sees(card('From Ben'));
    await noor.sees(card('Later'));
    network.target = target;
    await noor.sees(LIVE);
    await expectSaved(FRIDAY, ['Later']);
  });

  await test.step('choose a photo', async () => {
    const file = info.outputPath('me.jpg');
    await quarters(300, 300).toFile(file);
    await choose('Profile');
    await noor.upload(field('Photo'), file);
    await noor.sees({ selector: '[role="application"]' });
    await noor.click(button('Save'));
    await noor
      .expect({ selector: 'header img' }, (image: HTMLImageElement) => image.naturalWidth > 0)
      .toBe(true);
    const photos = tack.admin.storage.from('photos');
    const { data } = await photos.download((await photos.list()).data?.[0]?.name ?? '');
    if (!data) throw new Error('No photo was stored');
    expect(await cornersOf(new Uint8Array(await data.arrayBuffer()))).toEqual(UPRIGHT);
  });

  await test.step('turn dark', async () => {
    await noor.click(field('Dark'));
    await noor
      .expect(PAGE, (body: Element) => getComputedStyle(body).color)
      .toBe('rgb(238, 236, 230)');
  });

  await test.step('sign out', async () => {
    await choose('Sign out');
    await noor.sees(button('Sign in'));
    expect(await noor.run(() => caches.has('tack-copy'))).toBe(false);
    expect(await noor.run(async () => (await fetch('/session')).status)).toBe(401);
    // Back does not bring the last page out of the browser's memory.
    await noor.run(() => void setTimeout(() => history.back()));
    await noor.expect(PAGE, () => location.pathname + location.search).toMatch(/^\/sign-in\?next=/);
  });
});
