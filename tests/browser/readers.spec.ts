import type { Locator, Page } from '@playwright/test';
import { expect, open, test } from './support';
import { addCard, button, cardNamed, cardsFor, column, savedCard, textbox } from './support/board';

function fontSize(text: Locator): Promise<string> {
  return text.evaluate((element) => getComputedStyle(element).fontSize);
}

/** The bars' and cards' texts that overflow their own boxes, or the screen's sides. */
function cutOff(page: Page): Promise<string[]> {
  return page.locator('header button, header a, [role="tab"], [data-card]').evaluateAll((all) =>
    all
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const isOffScreen = !element.closest('[data-day]') && (left < 0 || right > innerWidth);
        return isOffScreen || element.scrollWidth > element.clientWidth + 1;
      })
      .map((element) => element.ariaLabel ?? element.textContent),
  );
}

/** Runs in the page. As Chrome's translator does, it swaps each text node that it may have. */
function translate(): void {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    if (!text.data.trim() || !text.parentElement?.translate) continue;
    const font = document.createElement('font');
    font.textContent = `«${text.data}»`;
    text.replaceWith(font);
  }
}

test("text follows the browser's font size, and nothing is cut off", async ({
  ben,
  week,
  seed,
}) => {
  await seed([{ title: 'Read the small print', day: week.monday, label: 'engineering' }]);
  await open(ben, week.path);
  const title = ben.getByText('Read the small print');
  expect(await fontSize(title)).toBe('14px');

  const browser = await ben.context().newCDPSession(ben);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await expect.poll(() => fontSize(title)).toBe('21px');
  for (const width of [1280, 810, 390]) {
    await ben.setViewportSize({ width, height: 844 });
    await expect.poll(() => cutOff(ben), `at ${width} px`).toEqual([]);
  }
});

test('at 400% zoom the wheel reaches every card, and a card can be added and edited', async ({
  ben,
  week,
  seed,
}) => {
  await seed(cardsFor(week.monday, 'First', 'Second', 'Third', 'Fourth', 'Last'));
  // What is left of a window of 1,280 by 800.
  await ben.setViewportSize({ width: 320, height: 200 });
  await open(ben, week.path);
  expect(await cutOff(ben)).toEqual([]);

  async function wheelTo(...targets: Locator[]): Promise<void> {
    await ben.mouse.move(160, 190);
    await expect(async () => {
      await ben.mouse.wheel(0, 120);
      for (const one of targets) await expect(one).toBeInViewport({ ratio: 1, timeout: 200 });
    }).toPass({ intervals: [50], timeout: 15_000 });
  }
  await wheelTo(cardNamed(ben, 'Last'), button(column(ben, week.monday), 'Add card'));

  await addCard(ben, week.monday, 'Zoomed');
  await cardNamed(ben, 'First').press('Enter');
  await textbox(ben, 'Title').waitFor();
  await ben.evaluate(() => scrollTo(0, 0));
  await wheelTo(ben.getByText('added this card'));
  await textbox(ben, 'Add an item').click();
  await ben.keyboard.type('Squint\n');
  await button(ben, 'Close').click();
  await expect(cardNamed(ben, 'Zoomed')).toBeAttached();
  await expect(cardNamed(ben, 'First')).toContainText('0/1');
});

test("a translated board stays true, and people's own words are left alone", async ({
  ben,
  benAccount,
  week,
  seed,
}) => {
  const [id] = await seed([{ title: 'Plan', description: 'Our words', day: week.monday }]);
  await open(ben, week.path);
  await cardNamed(ben, 'Plan').press('Enter');
  await expect(textbox(ben, 'Title')).toBeVisible();
  await ben.evaluate(translate);
  await expect(button(column(ben, week.monday), '«Add card»')).toBeAttached();
  await expect(ben.getByRole('heading', { name: '«Checklist»' })).toBeVisible();

  await textbox(ben, 'Title').press('End');
  await ben.keyboard.type(' the launch');
  await button(ben, 'Close').click();
  await seed(cardsFor(week.monday, 'From Ada'));
  await expect(cardNamed(ben, 'Plan the launch').locator('[data-title]')).toHaveText(
    'Plan the launch',
  );
  await expect(column(ben, week.monday).locator('header')).toHaveText(/^\s*Mon \d+\s+2\s*$/);
  await expect
    .poll(() => savedCard(benAccount, id))
    .toMatchObject({ title: 'Plan the launch', description: 'Our words' });
});
