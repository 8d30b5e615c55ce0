import { randomUUID } from 'node:crypto';
import { expect, test } from './support';
import {
  addCard,
  cardNamed,
  changeAs,
  chooseFromYourMenu,
  savedTitles,
  titlesOn,
  toast,
} from './support/board';
import { expectInCopy, expectLive, muffleSockets, reconnecting } from './support/connection';

test.use({ serviceWorkers: 'allow' });

test('changes made offline wait, outlive their tab, and are applied once; a refused one rolls back alone', async ({
  ada,
  benAccount,
  week,
  seed,
  open,
}) => {
  const day = week.monday;
  const [doomed = '', shared = ''] = await seed([
    { day, title: 'Doomed' },
    { day, title: 'Draft' },
  ]);
  await open(ada, week.path);
  await expectInCopy(ada, 'Draft');

  await ada.context().setOffline(true);
  await expect(reconnecting(ada)).toBeVisible({ timeout: 3_000 });
  await addCard(ada, day, 'Made offline');
  await cardNamed(ada, 'Draft').press('r');
  await ada.keyboard.press('End');
  await ada.keyboard.type(' by Ada');
  await ada.keyboard.press('Enter');
  await cardNamed(ada, 'Doomed').press('d');
  await expect(titlesOn(ada, day)).toHaveText(['Draft by Ada', 'Made offline', 'Doomed']);

  await chooseFromYourMenu(ada, 'Sign out');
  const warning = ada.getByRole('dialog', { name: 'Sign out with unsent changes?' });
  await warning.getByRole('button', { name: 'Cancel' }).click();

  const later = await ada.context().newPage();
  // Closing a page ends its pretence of being offline, which would let its last request through.
  await ada.goto('about:blank');
  await ada.close();
  await changeAs(benAccount, { kind: 'deleteCard', cardId: doomed });
  await changeAs(benAccount, {
    kind: 'editText',
    cardId: shared,
    field: 'title',
    base: 'Draft',
    text: 'Final Draft',
  });
  await later.context().setOffline(false);
  await later.goto(week.path);

  await expect(toast(later, 'deleted')).toBeVisible();
  await expectLive(later);
  const titles = ['Final Draft by Ada', 'Made offline'];
  await expect(titlesOn(later, day)).toHaveText(titles);
  await expect.poll(() => savedTitles(benAccount, day)).toEqual(titles);
});

test('a silent socket brings up the bar, and the card that a teammate deleted then goes', async ({
  ada,
  benAccount,
  week,
  seed,
  open,
}) => {
  const [cardId = ''] = await seed([{ day: week.monday, title: 'Soon gone' }]);
  const line = await muffleSockets(ada);
  await ada.clock.install();
  await open(ada, week.path);

  line.silent = true;
  await changeAs(benAccount, { kind: 'deleteCard', cardId });
  await ada.clock.runFor(10_000);
  await expect(reconnecting(ada)).toBeVisible({ timeout: 2_000 });
  await expect(cardNamed(ada, 'Soon gone')).toBeHidden();
  // Requests get through, but a board that hears no events must not pass for a live one.
  await expect(reconnecting(ada)).toBeVisible();

  line.silent = false;
  await ada.clock.runFor(15_000);
  await expectLive(ada);
});

test('a change whose reply is lost is applied once, and typing is saved in a few writes, even as its tab closes', async ({
  ada,
  adaAccount,
  week,
  seed,
  open,
}) => {
  const day = week.monday;
  await seed([{ day, title: 'Draft' }]);
  await open(ada, week.path);
  const sent: { id: string; kind: string }[] = [];
  await ada.route('**/rpc/apply_changes', async (route) => {
    const isFirst = sent.length === 0;
    sent.push(...route.request().postDataJSON().changes);
    if (!isFirst) return route.continue();
    await expect(await route.fetch()).toBeOK();
    await route.abort();
  });

  await cardNamed(ada, 'Draft').press('r');
  await ada.keyboard.press('End');
  const typed = ' of the notes for the release on Thursday';
  await ada.keyboard.type(typed);
  await ada.keyboard.press('Enter');

  await expect.poll(() => savedTitles(adaAccount, day)).toEqual([`Draft${typed}`]);
  await expectLive(ada);
  await expect(titlesOn(ada, day)).toHaveText([`Draft${typed}`]);
  expect(sent[1]).toEqual(sent[0]);
  expect(sent.length).toBeLessThan(typed.length / 2);

  await ada.unrouteAll();
  await cardNamed(ada, `Draft${typed}`).press('r');
  await ada.keyboard.press('End');
  await ada.keyboard.type(' at noon');
  await ada.goto('about:blank');
  await expect.poll(() => savedTitles(adaAccount, day)).toEqual([`Draft${typed} at noon`]);
});

test("two tabs show each other's unsent changes, and Tack works where storage is blocked", async ({
  ada,
  ben,
  adaAccount,
  week,
  open,
}) => {
  const day = week.monday;
  const second = await ada.context().newPage();
  await ben.addInitScript(() => {
    for (const name of ['indexedDB', 'caches', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  const errors: Error[] = [];
  ben.on('pageerror', (error) => errors.push(error));
  await Promise.all([ada, second, ben].map((page) => open(page, week.path)));

  await ada.context().setOffline(true);
  await addCard(ada, day, 'First tab');
  await expect(titlesOn(second, day)).toHaveText(['First tab']);
  await addCard(second, day, 'Second tab');
  await ada.context().setOffline(false);
  await expect(titlesOn(ben, day)).toHaveText(['First tab', 'Second tab']);

  await ben.context().setOffline(true);
  await addCard(ben, day, 'No storage');
  await ben.context().setOffline(false);
  const titles = ['First tab', 'Second tab', 'No storage'];
  for (const page of [ada, second, ben]) await expect(titlesOn(page, day)).toHaveText(titles);
  expect(await savedTitles(adaAccount, day)).toEqual(titles);
  expect(errors).toEqual([]);
});

test('queued changes go out once after a server restart that outlasts the token', async ({
  ownTack,
  newMember,
  week,
  open,
}) => {
  const day = week.monday;
  const tack = await ownTack({ TACK_TOKEN_SECONDS: '6' });
  const { page, email } = await newMember('Noor Haddad', { tack });
  await open(page, week.path);

  await tack.kill();
  const expiresBy = Date.now() + 6_000;
  await expect(reconnecting(page)).toBeVisible();
  await addCard(page, day, 'While it was down');
  await expect.poll(() => Date.now()).toBeGreaterThan(expiresBy);
  // A six-second token can lapse between two heartbeats, and then only a pull makes up for the gap.
  delete tack.env.TACK_TOKEN_SECONDS;
  await tack.start();

  await expectLive(page);
  await expect
    .poll(async () => savedTitles({ client: await tack.client(email) }, day))
    .toEqual(['While it was down']);

  // With pulls held back, only a rejoined channel can bring this card.
  await page.route('**/rpc/pull', () => {});
  const card = { cardId: randomUUID(), day, position: 'b00', title: 'Heard live' };
  const noor = { client: await tack.client(email) };
  await changeAs(noor, { kind: 'addCard', ...card });
  await expect(titlesOn(page, day)).toHaveText(['While it was down', 'Heard live']);
});
