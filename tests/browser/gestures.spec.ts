import type { Locator } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { addWeeks } from '../../src/lib/model/week';
import { checkScreen, expect, open, test } from './support';
import {
  button,
  cardNamed,
  cardsFor,
  chooseFromYourMenu,
  column,
  PHONE,
  savedCard,
  savedTitles,
  textbox,
  titlesOn,
  toast,
} from './support/board';
import { pointOn, type Point } from './support/input';

const items = (...texts: string[]) =>
  texts.map((text) => ({ id: randomUUID(), text, done: false }));

/** Two clicks on one spot, with time between them for the first to take effect. */
async function doubleClick(target: Locator, between: () => Promise<unknown>): Promise<void> {
  const { mouse } = target.page();
  const { x, y } = await pointOn(target);
  await mouse.click(x, y);
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test('the second half of a double click, and the release of a right press, do nothing more', async ({
  ada,
  adaAccount,
  week,
  seed,
}) => {
  const [monday, , , thursday] = week.days;
  const [id] = await seed([
    { day: thursday, title: 'Pack', label: 'team', checklist: items('One', 'Two', 'Three') },
    { day: monday, title: 'Tall '.repeat(26).trim() },
    { day: monday, title: 'Gone first', deleted: true },
    { day: monday, title: 'Gone last', deleted: true },
  ]);
  await open(ada, week.path);
  const panel = ada.getByRole('dialog');

  await test.step('on a card, whose panel opens under the pointer', async () => {
    await doubleClick(cardNamed(ada, 'Pack').getByText('Team'), () => pointOn(panel));
    await expect(panel).toHaveAccessibleName('Pack');
    await expect(ada.getByRole('menu')).toHaveCount(0);
    await expect(textbox(ada, 'Title')).not.toBeFocused();
  });

  await test.step("on an item's X, and on the note's Undo", async () => {
    const rows = textbox(ada, 'Checklist item');
    await doubleClick(button(ada, 'Remove One'), () => expect(rows).toHaveCount(2));
    await expect(rows).toHaveCount(2);
    const undo = button(toast(ada, 'Item removed: “One”'), 'Undo');
    await doubleClick(undo, () => expect(rows).toHaveCount(3));
    await expect(textbox(ada, 'Card title')).toHaveCount(0);
    await expect
      .poll(() => savedCard(adaAccount, id))
      .toMatchObject({ done: false, checklist: [{ text: 'One' }, {}, {}] });
    await button(panel, 'Close').click();
  });

  await test.step('on "Restore"', async () => {
    await chooseFromYourMenu(ada, 'Recently deleted');
    await expect(button(ada, 'Restore Gone first')).toBeVisible();
    const top = panel.getByRole('button', { name: /^Restore/ }).first();
    await doubleClick(top, () => expect(titlesOn(ada, monday)).toHaveCount(2));
    await ada.keyboard.press('Escape');
    await expect.poll(() => savedTitles(adaAccount, monday)).toHaveLength(2);
    await expect(titlesOn(ada, monday)).toHaveCount(2);
  });

  await test.step('a right press that ends over the menu', async () => {
    const { x, y } = await pointOn(column(ada, monday).getByRole('article').first(), 0.7);
    await ada.mouse.move(x, y);
    await ada.mouse.down({ button: 'right' });
    const done = await pointOn(ada.getByRole('menuitem', { name: 'Mark done' }));
    await ada.mouse.move(done.x, done.y);
    await ada.mouse.up({ button: 'right' });
    await expect(ada.getByRole('menuitem', { name: 'Mark done' })).toBeVisible();
  });
});

test("on a phone a card's menu is a sheet, targets fit a finger, and typing stays in sight", async ({
  visitor,
  adaAccount,
  week,
  seed,
}) => {
  const [monday, , , thursday] = week.days;
  const checklist = items(...Array.from({ length: 12 }, (_, at) => `Step ${at + 1}`));
  const [id] = await seed([
    { day: monday, title: 'Pack', checklist, assigneeId: adaAccount.id },
    ...cardsFor(monday, 'Leaves', 'Later'),
  ]);
  const viewport = { width: 390, height: 664 };
  const page = await visitor({ ...PHONE, viewport, storageState: adaAccount.storageState });
  await open(page, week.path);
  const item = (name: string): Locator => page.getByRole('menuitem', { name, exact: true });
  const tooSmall = (targets: Locator): Promise<string[]> =>
    targets.evaluateAll((all) =>
      all
        .filter((one) => one instanceof HTMLElement && one.offsetParent !== null)
        .filter((one) => Math.min(one.clientWidth, one.clientHeight) + 2 * one.clientTop < 44)
        .map((one) => one.outerHTML.slice(0, 120)),
    );

  await test.step('a move is two taps, and the day on show stays', async () => {
    await button(cardNamed(page, 'Leaves'), 'Card menu').tap();
    await expect(item('Monday')).toHaveAttribute('aria-current', 'true');
    expect(await tooSmall(page.getByRole('menuitem'))).toEqual([]);
    await checkScreen(page);
    await item('Thursday').tap();
    await expect.poll(() => savedTitles(adaAccount, thursday)).toEqual(['Leaves']);
    await expect(column(page, monday)).toBeInViewport({ ratio: 1 });
  });

  await test.step('a submenu takes the place of the sheet', async () => {
    await button(cardNamed(page, 'Later'), 'Card menu').tap();
    for (const name of ['Label', 'Back', 'Move to', 'Next week']) await item(name).click();
    await expect.poll(() => savedTitles(adaAccount, addWeeks(monday, 1))).toEqual(['Later']);
  });

  await test.step("a double tap only opens an avatar's sheet, or the card", async () => {
    const doubleTap = ({ x, y }: Point) =>
      Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x, y)]);
    await doubleTap(await pointOn(button(cardNamed(page, 'Pack'), 'Assigned to Ada Lovelace')));
    await expect(item('Ada Lovelace')).toHaveAttribute('aria-current', 'true');
    await page.keyboard.press('Escape');
    await doubleTap({ ...(await pointOn(cardNamed(page, 'Pack'), 0.8)), x: 200 });
    await expect(page.getByRole('dialog', { name: 'Pack' })).toBeVisible();
    await expect(page.getByRole('menu')).toHaveCount(0);
    await expect(page.locator('textarea:focus')).toHaveCount(0);
    expect(await tooSmall(page.getByRole('dialog').locator('button, input'))).toEqual([]);
  });

  await test.step('a keyboard that covers the page leaves the field above it', async () => {
    const field = textbox(page, 'Add an item');
    await field.focus();
    // As Safari does: the page keeps its size, and only the visual viewport shrinks.
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, 'height', { value: 330 });
      visualViewport?.dispatchEvent(new Event('resize'));
    });
    const bottom = () => field.evaluate((element) => element.getBoundingClientRect().bottom);
    await expect.poll(bottom).toBeLessThan(330);
    await page.keyboard.type('First\nA second item that runs on for long enough to wrap');
    await expect.poll(bottom).toBeLessThan(330);
    await expect(field).toBeInViewport({ ratio: 1 });
    await expect.poll(async () => (await savedCard(adaAccount, id)).checklist).toHaveLength(13);
  });
});
