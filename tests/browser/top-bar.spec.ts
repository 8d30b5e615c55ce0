import type { Locator, Page } from '@playwright/test';
import { checkScreen, expect, open, signIn, test, type Account } from './support';
import { button, cardNamed, chooseFromYourMenu, PHONE, TABLET, whoIsHere } from './support/board';
import { enterRoom } from './support/room';

const NAMES = ['Ines Sousa', 'Alex Ruiz', 'Lena Vogt', 'Omar Nasser', 'Noor Haddad', 'Sam Okoye'];
const MORE_NAMES = ['Eli Stone', 'Fay Wong', 'Dev Anand', 'Cleo Marsh'];

const header = (page: Page): Locator => page.getByRole('banner');

/** The words that can be seen on each seat, without its monogram. */
function seats(page: Page): Promise<string[]> {
  return whoIsHere(page).evaluateAll((items) =>
    items.map((item) =>
      [...item.querySelectorAll('button > :not(.avatar, .visually-hidden)')]
        .map((part) => part.textContent)
        .join(' '),
    ),
  );
}

/** Where the header ends, and where the controls that every page has are. */
function placesIn(page: Page): Promise<unknown[]> {
  const names = ['Next week', 'This week', 'Search', 'My cards', 'Design', 'Someday'];
  const parts = [header(page), ...names.map((name) => button(header(page), name))];
  return Promise.all(parts.map((part) => part.boundingBox()));
}

test('the top bar names as many people as fit, tells namesakes apart, and shows every filter', async ({
  ownTack,
  visitor,
  week,
}) => {
  const tack = await ownTack();
  const enrol = (name: string): Promise<Account> =>
    tack.enrol(name, `${name.split(' ').at(-1)?.toLowerCase()}@example.com`);
  const waysOut: (() => void)[] = [];
  async function arrive(...names: string[]): Promise<void> {
    for (const name of names) waysOut.push(await enterRoom(await enrol(name), week.monday));
  }
  const page = await visitor({ tack });
  await signIn(page, tack, (await enrol('Alex Rivera')).email);
  await page.setViewportSize({ width: 1200, height: 800 });

  try {
    await arrive('Ben Okafor');
    await open(page);
    await expect.poll(() => seats(page)).toEqual(['Ben Okafor', 'Alex Rivera (you)']);
    await arrive(...NAMES.slice(0, 1));
    await expect(header(page).getByText(/ here$/)).toHaveText('Ines is here');
    expect(await seats(page)).toEqual(['Ben Okafor', 'Ines Sousa', 'Alex Rivera (you)']);

    await arrive(...NAMES.slice(1, 2));
    await expect.poll(() => seats(page)).toEqual(['Alex Ruiz', 'Ben', 'Ines', 'Alex Rivera (you)']);
    await expect(whoIsHere(page).locator('.avatar')).toHaveText(['Ru', 'BO', 'IS', 'Ri']);

    await arrive(...NAMES.slice(2));
    for (const width of [1200, 810]) {
      await page.setViewportSize({ width, height: 800 });
      await expect
        .poll(async () => {
          const [more = '', ...named] = await seats(page);
          return more.startsWith('+') && named.every(Boolean) && Number(more) + named.length;
        })
        .toBe(8);
      await expect(whoIsHere(page).last()).toBeInViewport({ ratio: 0.99 });
    }

    for (const name of MORE_NAMES) await enrol(name);
    const filters = page.getByRole('group', { name: 'Filters' }).getByRole('button');
    await expect(filters.and(page.getByLabel('Cleo Marsh'))).toBeVisible();
    for (const width of [810, 1200, 1440]) {
      await page.setViewportSize({ width, height: 800 });
      for (const filter of await filters.all()) {
        await expect(filter, `at ${width}`).toBeInViewport({ ratio: 0.99 });
      }
    }
    await checkScreen(page);

    const storageState = await page.context().storageState();
    const tablet = await visitor({ ...TABLET, tack, storageState });
    await open(tablet);
    await button(tablet, 'People').tap();
    await expect(tablet.getByRole('menuitem')).toContainText(['Alex Ruiz', 'Ben', 'Cleo', 'Dev']);
    await tablet.getByRole('menuitem', { name: 'Hana Sato' }).tap();
    await expect(cardNamed(tablet, 'Tagging test readout')).not.toHaveAttribute('data-dimmed');
    await expect(cardNamed(tablet, 'Write release notes for 2.8')).toHaveAttribute('data-dimmed');
    const row = await tablet.getByRole('group', { name: 'Filters' }).boundingBox();
    expect(row?.height, "a tablet's filters keep to one row").toBe(44);
  } finally {
    for (const leave of waysOut) leave();
  }
});

test('the top bar holds still from week to week and page to page, and explains its buttons', async ({
  ada,
  benAccount,
  seed,
  week,
}) => {
  await seed([{ title: 'Plan', day: week.monday, assigneeId: benAccount.id }]);
  await open(ada, '/');
  const thisWeek = button(ada, 'This week');
  const tooltip = ada.getByRole('tooltip');
  const places = await placesIn(ada);
  await expect(thisWeek).toHaveAttribute('aria-current');

  await button(ada, 'Previous week').click();
  await expect(thisWeek).not.toHaveAttribute('aria-current');
  expect(await placesIn(ada)).toEqual(places);
  await chooseFromYourMenu(ada, 'Team');
  await expect(ada.getByRole('heading', { level: 1 })).toContainText('Team');
  expect(await placesIn(ada)).toEqual(places);

  await button(ada, 'Next week').hover();
  await expect(tooltip).toHaveText(/Next week\s*\]/);
  await button(ada, 'Next week').focus();
  await ada.keyboard.press('Shift+Tab');
  await expect(tooltip).toHaveText(/Previous week\s*\[/);
  await ada.keyboard.press('Escape');
  await expect(tooltip).toBeHidden();

  await open(ada, week.path);
  await header(ada)
    .getByRole('button', { name: /^\d+.* to \d/ })
    .click();
  await expect(ada.getByRole('dialog', { name: 'Go to a date' })).toBeVisible();
  await ada.keyboard.press('Escape');
  await button(ada, 'Search').click();
  await expect(ada.getByRole('combobox', { name: 'Search' })).toBeFocused();
  await ada.keyboard.press('Escape');
  await cardNamed(ada, 'Plan').getByRole('img', { name: 'Ben Okafor' }).hover();
  await expect(tooltip).toHaveText(/Ben Okafor\s*A/);
});

test('every control in the top bar is a 44 px target on a phone', async ({
  adaAccount: { storageState },
  visitor,
}) => {
  const page = await visitor({ ...PHONE, storageState });
  await open(page, '/');
  await button(page, 'Filters').tap();
  await button(page, 'My cards').tap();
  const controls = header(page).getByRole('button').or(header(page).getByRole('link'));
  const sizes = await controls.evaluateAll((all) =>
    all.map((control) => {
      const { width, height, right } = control.getBoundingClientRect();
      return { name: control.ariaLabel ?? control.textContent, width, height, right };
    }),
  );
  expect(sizes.length).toBeGreaterThan(20);
  expect(sizes.filter((one) => one.width < 44 || one.height < 44 || one.right > 390)).toEqual([]);
});
