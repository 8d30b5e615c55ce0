import { expect, open, test } from './support';
import {
  addCard,
  button,
  cardNamed,
  cardsFor,
  changeAs,
  chooseFromYourMenu,
  column,
  fetchedAhead,
  goOffline,
  goOnline,
  savedCard,
  savedTitles,
  textbox,
  titlesOn,
  toast,
} from './support/board';
import { expectLive, reconnecting } from './support/connection';
import { pressConfirmingEnter, pressRaw } from './support/input';

test.use({ serviceWorkers: 'allow' });

test('work on a card or an item that a teammate deletes stays on offer', async ({
  ada,
  benAccount,
  week,
  seed,
}) => {
  const checklist = [{ id: 'call', text: 'Call', done: false }];
  const [cardId = ''] = await seed([{ title: 'Book the venue', day: week.monday, checklist }]);
  await open(ada, `${week.path}?card=${cardId}`);
  await textbox(ada, 'Description').fill('By');
  await goOffline(ada);
  await ada.keyboard.type(' the river');
  await textbox(ada, 'Add an item').pressSequentially('Pay\n');
  await ada.getByRole('checkbox', { name: 'Call' }).check();
  await button(ada, 'Close').click();
  await changeAs(benAccount, { kind: 'deleteCard', cardId });
  await goOnline(ada);

  await button(toast(ada, "Ben deleted 'Book the venue'"), 'Undo').click();
  await expect
    .poll(() => savedCard(benAccount, cardId))
    .toMatchObject({
      deleted_at: null,
      description: 'By the river',
      checklist: [{ text: 'Call', done: true }, { text: 'Pay' }],
    });

  await cardNamed(ada, 'Book the venue').press('Enter');
  await ada.getByRole('textbox', { name: 'Checklist item' }).first().press('End');
  await ada.keyboard.type(' the caterer');
  await changeAs(benAccount, { kind: 'removeItem', cardId, itemId: 'call' });
  const note = toast(ada, 'Not saved: “Call the caterer”');
  await expect(note).toBeVisible();
  await open(ada, week.path);
  await button(note, 'Add it back').click();
  await expect
    .poll(() => savedCard(benAccount, cardId))
    .toMatchObject({ checklist: [{ text: 'Pay' }, { text: 'Call the caterer' }] });
});

test('a script that fails to load and an empty reply are faults that pass', async ({
  ben,
  benAccount,
  week,
}) => {
  let hasFailed = false;
  await ben.route('**/_app/immutable/**/*.js*', async (route) => {
    const response = await route.fetch();
    if (hasFailed || !(await response.text()).includes('apply_changes')) {
      return route.fulfill({ response });
    }
    hasFailed = true;
    await route.abort();
  });
  await open(ben, week.path);
  expect(hasFailed).toBe(true);
  await ben.unrouteAll({ behavior: 'ignoreErrors' });

  await goOffline(ben);
  await addCard(ben, week.monday, 'Still here');
  await ben.route('**/rpc/apply_changes', (route) => route.abort());
  let emptyReplies = 0;
  const empty = { status: 200, headers: { 'access-control-allow-origin': '*' } };
  await ben.route('**/rpc/pull', (route) => {
    emptyReplies++;
    return route.fulfill(empty);
  });
  // The tab then asks whether its member was removed, and the first answer is lost as well.
  await ben.route('**/rpc/whoami', (route) => route.fulfill(empty), { times: 1 });
  await ben.context().setOffline(false);
  await expect.poll(() => emptyReplies).toBeGreaterThan(2);
  await expect(reconnecting(ben)).toBeVisible();
  await ben.unrouteAll({ behavior: 'ignoreErrors' });
  await expectLive(ben);
  expect(await savedTitles(benAccount, week.monday)).toEqual(['Still here']);
});

test('where storage is blocked, the bar says to keep the tab open, and leaving or signing out asks', async ({
  ben,
  week,
}) => {
  await ben.context().addInitScript(() =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  const otherTab = await ben.context().newPage();
  await Promise.all([open(ben, week.path), open(otherTab, week.path)]);
  await fetchedAhead(otherTab);
  await goOffline(ben);
  await addCard(ben, week.monday, 'Only here');
  await expect(ben.getByText('Keep this tab open')).toBeVisible();

  await chooseFromYourMenu(otherTab, 'Sign out');
  await expect(otherTab.getByRole('dialog')).toContainText('1 change has not reached the team');

  const question = ben.waitForEvent('dialog');
  await ben.close({ runBeforeUnload: true });
  expect((await question).type()).toBe('beforeunload');
  await (await question).dismiss();
  await expect(cardNamed(ben, 'Only here')).toBeVisible();
});

test("Android's Enter saves, and a paste of a megabyte is refused before it lands", async ({
  ben,
  benAccount,
  week,
  seed,
}) => {
  const [id] = await seed(cardsFor(week.monday, 'Plan'));
  await ben.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(ben, week.path);
  await ben.evaluate(() => navigator.clipboard.writeText('x'.repeat(1_000_000)));
  await button(column(ben, week.monday), 'Add card').click();
  await ben.keyboard.type('From a phone');
  await pressConfirmingEnter(ben);
  await ben.keyboard.insertText('\n');
  await expect(titlesOn(ben, week.monday)).toHaveText(['Plan', 'From a phone']);
  await ben.keyboard.type('Kept');
  await ben.keyboard.press('Control+v');
  await expect(toast(ben, 'A title can have up to 140 characters.')).toBeVisible();
  await expect(textbox(ben, 'Card title')).toHaveValue('Kept');
  await ben.keyboard.press('Escape');

  await cardNamed(ben, 'Plan').press('Enter');
  await textbox(ben, 'Add an item').pressSequentially('Pay');
  await pressRaw(ben, { key: 'Unidentified', code: '', windowsVirtualKeyCode: 229 });
  await ben.keyboard.insertText('\n');
  await expect
    .poll(() => savedCard(benAccount, id))
    .toMatchObject({ checklist: [{ text: 'Pay' }] });

  for (const name of ['Title', 'Description', 'Checklist item', 'Add an item']) {
    const field = ben.getByRole('textbox', { name }).first();
    const before = await field.inputValue();
    await field.press('Control+v');
    await expect(toast(ben, 'too long to paste').last()).toBeVisible();
    await expect(field).toHaveValue(before);
  }
});
