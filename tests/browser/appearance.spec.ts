import type { Page } from '@playwright/test';
import { expect, open, test } from './support';
import { cardNamed } from './support/board';
import { expectInCopy } from './support/connection';

const LIGHT = 'rgb(23, 23, 26)';
const DARK = 'rgb(238, 236, 230)';

/** A theme is known by the colour of its text. */
function expectInk(page: Page, ink: string): Promise<void> {
  return expect(page.locator('body')).toHaveCSS('color', ink);
}

/** Runs in the page. Notes the theme as the body begins, before anything can be painted. */
function noteFirstInk(): void {
  new MutationObserver((_, observer) => {
    if (!document.body) return;
    document.documentElement.dataset.firstInk = getComputedStyle(document.body).color;
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

test.use({ serviceWorkers: 'allow' });

test('dark is for those who ask, from the first paint of every page, and never on paper', async ({
  ada,
  week,
  seed,
}) => {
  await seed([{ title: 'Paint the shed', day: week.monday }]);
  await ada.addInitScript(noteFirstInk);
  await ada.emulateMedia({ colorScheme: 'dark' });
  const profile = await ada.context().newPage();
  const choice = (name: string) =>
    profile.getByRole('radiogroup', { name: 'Appearance' }).getByRole('radio', { name });
  const expectDarkFromTheStart = async (path: string, heading: string | RegExp): Promise<void> => {
    await ada.goto(path);
    await expect(ada.getByRole('heading', { name: heading })).toBeAttached();
    await expect(ada.locator('html')).toHaveAttribute('data-first-ink', DARK);
  };

  await test.step('light, whatever the system says', async () => {
    await open(ada, week.path);
    await open(profile, '/profile');
    await expect(choice('Light')).toBeChecked();
    await expectInk(ada, LIGHT);
  });

  await test.step('every tab follows a choice, and the system if asked', async () => {
    await choice('Match system').check();
    await expectInk(ada, DARK);
    await ada.emulateMedia({ colorScheme: 'light' });
    await expectInk(ada, LIGHT);
    await choice('Dark').check();
    await expectInk(profile, DARK);
    await expectInk(ada, DARK);
    await profile.reload();
    await expect(choice('Dark')).toBeChecked();
    await profile.close();
  });

  await test.step('paper stays light', async () => {
    await ada.emulateMedia({ media: 'print' });
    await expectInk(ada, LIGHT);
    await ada.emulateMedia({ media: null });
  });

  await test.step('no page starts light, with a network or without', async () => {
    await expectDarkFromTheStart('/photos/missing.webp', 'There is nothing at this address.');
    await expectDarkFromTheStart(week.path, /^Week of/);
    await expectInCopy(ada, 'Paint the shed');
    await ada.context().setOffline(true);
    await expectDarkFromTheStart(week.path, /^Week of/);
    await expect(cardNamed(ada, 'Paint the shed')).toBeVisible();
    await expectDarkFromTheStart('/team', 'No connection');
  });
});
