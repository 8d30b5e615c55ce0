import { expect, open, test } from './support';
import { button, cardNamed, goOffline } from './support/board';

test('a crowded week prints whole on one landscape page', async ({ ada, week, seed }) => {
  const title = 'Review the onboarding flow with Mia, then write up what changed';
  await seed(
    week.days.flatMap((day, index) =>
      Array.from({ length: index === 0 ? 24 : 4 }, () => ({
        day,
        title,
        label: 'design' as const,
      })),
    ),
  );
  await open(ada, week.path);

  await ada.emulateMedia({ media: 'print' });
  const paper = ada.locator('[data-paper]');
  await expect(paper.getByText(title)).toHaveCount(40);
  await expect(ada.getByRole('button')).toHaveCount(0);
  const overhanging = await paper.evaluate((page) => {
    const edge = page.getBoundingClientRect();
    const boxes = [...page.querySelectorAll('[data-title]')].map((one) =>
      one.getBoundingClientRect(),
    );
    return boxes.filter(({ right, bottom }) => right > edge.right || bottom > edge.bottom).length;
  });
  expect(overhanging).toBe(0);

  await ada.emulateMedia({ media: null });
  for (const format of ['A4', 'Letter']) {
    const pdf = (await ada.pdf({ format, preferCSSPageSize: true })).toString('latin1');
    const pages = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
    const shapes = pages.map(([, width, height]) =>
      Number(width) > Number(height) ? 'landscape' : 'portrait',
    );
    expect(shapes, format).toEqual(['landscape']);
  }
  await expect(paper).toHaveCount(0);
});

test('the week prints before its code has come, and one that is not loaded says so', async ({
  ada,
  adaAccount: { storageState },
  visitor,
  week,
  seed,
}) => {
  const titleOn = (day: string): string => `Write up what the interviews of ${day} said about tags`;
  await seed(week.days.map((day) => ({ day, title: titleOn(day) })));
  const viewport = { width: 1045, height: 718 };
  const early = await visitor({ javaScriptEnabled: false, storageState, viewport });
  await early.goto(week.path);
  await early.emulateMedia({ media: 'print' });
  for (const day of week.days) {
    await expect(cardNamed(early, titleOn(day))).toBeInViewport({ ratio: 1 });
  }

  await open(ada, week.path);
  await ada.emulateMedia({ media: 'print' });
  await expect(ada.locator('[data-paper]')).toBeVisible();
  await ada.emulateMedia({ media: null });
  await goOffline(ada);
  for (let step = 0; step < 5; step++) await button(ada, 'Next week').click();
  await ada.emulateMedia({ media: 'print' });
  await expect(ada.locator('[data-paper]')).toContainText('Still loading');
});
