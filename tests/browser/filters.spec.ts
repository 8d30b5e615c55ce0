import type { Locator, Page } from '@playwright/test';
import { checkScreen, expect, open, signIn, test } from './support';
import { button, cardNamed, choose, PHONE } from './support/board';

const bright = (page: Page): Locator => page.locator('[data-card]:not([data-dimmed]) [data-title]');
const filter = (page: Page, name: string): Locator =>
  button(page.getByRole('group', { name: 'Filters' }), name);

test('filters dim and combine, belong to one person, and hold from the first paint', async ({
  ada,
  ben,
  adaAccount,
  benAccount,
  visitor,
  tack,
  week,
  seed,
}) => {
  const day = week.monday;
  await seed([
    { day, title: 'Ada design', assigneeId: adaAccount.id, label: 'design' },
    { day, title: 'Ada release', assigneeId: adaAccount.id, label: 'release' },
    { day, title: 'Ben design', assigneeId: benAccount.id, label: 'design' },
    { day, title: 'Ben team', assigneeId: benAccount.id, label: 'team', done: true },
    { day, title: 'Bare' },
  ]);
  await Promise.all([open(ada, week.path), open(ben, week.path)]);
  await expect(filter(ada, 'Clear')).toBeHidden();

  await filter(ada, 'My cards').click();
  await expect(bright(ada)).toHaveText(['Ada design', 'Ada release']);
  await expect(cardNamed(ada, 'Bare')).toBeVisible();
  await expect(cardNamed(ada, 'Bare').locator('.face')).not.toHaveCSS('opacity', '1');
  await filter(ada, 'Ben Okafor').click();
  await expect(bright(ada)).toHaveText(['Ada design', 'Ada release', 'Ben design', 'Ben team']);
  await filter(ada, 'Design').click();
  await expect(bright(ada)).toHaveText(['Ada design', 'Ben design']);
  await filter(ada, 'Team').click();
  await filter(ada, 'My cards').click();
  await expect(bright(ada)).toHaveText(['Ben design', 'Ben team']);
  await expect(bright(ben)).toHaveCount(5);
  await checkScreen(ada);

  const storageState = await ada.context().storageState();
  const unscripted = await visitor({ javaScriptEnabled: false, storageState });
  await unscripted.goto(week.path);
  await expect(bright(unscripted)).toHaveText(['Ben design', 'Ben team']);

  await test.step('someone else on the same browser starts with none', async () => {
    const cookies = storageState.cookies.filter(({ httpOnly }) => !httpOnly);
    const page = await visitor({ storageState: { cookies, origins: [] } });
    await signIn(page, tack, benAccount.email);
    await open(page, week.path);
    await expect(bright(page)).toHaveCount(5);
  });

  await open(ada, week.path);
  await expect(filter(ada, 'Design')).toHaveAttribute('aria-pressed', 'true');
  await filter(ada, 'Clear').click();
  await filter(ada, 'Unassigned').click();
  await expect(bright(ada)).toHaveText(['Bare']);
  await filter(ada, 'Clear').click();

  await test.step('a tablet has the labels in a menu', async () => {
    await ada.setViewportSize({ width: 810, height: 1080 });
    await choose(filter(ada, 'Labels'), 'Release');
    await expect(bright(ada)).toHaveText(['Ada release']);
  });
  await filter(ada, 'Clear').click();
  await expect(bright(ada)).toHaveCount(5);
  await ada.reload();
  await expect(bright(ada)).toHaveCount(5);
});

test('on a phone the filters unfold from the top bar', async ({
  visitor,
  adaAccount,
  week,
  seed,
}) => {
  const day = week.monday;
  await seed([
    { day, title: 'Study', label: 'research' },
    { day, title: 'Other' },
  ]);
  const page = await visitor({ ...PHONE, storageState: adaAccount.storageState });
  await open(page, week.path);
  await button(page, 'Filters').tap();
  await filter(page, 'Research').tap();
  await expect(bright(page)).toHaveText(['Study']);
  await filter(page, 'Clear').tap();
  await expect(bright(page)).toHaveText(['Study', 'Other']);
});
