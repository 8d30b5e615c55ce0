import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const SCREENS = [
  { width: 390, height: 844 },
  { width: 810, height: 1080 },
  { width: 1440, height: 900 },
];
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** At each width: no sideways scroll, no input under 16 px, no violation of WCAG 2.2 AA. */
export async function checkScreen(page: Page): Promise<void> {
  const original = page.viewportSize();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    // Contrast measured halfway through a fade would be wrong.
    await expect.poll(() => page.evaluate(countTransitions)).toBe(0);
    const where = `at ${screen.width} px`;
    expect(await page.evaluate(sidewaysScroll), `sideways scroll ${where}`).toBe(0);
    expect(await page.evaluate(smallInputs), `inputs under 16 px ${where}`).toEqual([]);
    expect(await violations(page), `accessibility ${where}`).toEqual([]);
  }
  if (original) await page.setViewportSize(original);
}

async function violations(page: Page): Promise<string[]> {
  // The legacy mode opens no second page; it misses only frames from other origins.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  // axe judges no contrast on a background image, and a card's edge is one.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.face { background-image: none !important }');
    document.adoptedStyleSheets = [sheet];
  });
  const result = await axe.withTags(WCAG_22_AA).analyze();
  await page.evaluate(() => void (document.adoptedStyleSheets = []));
  return result.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
  );
}

function countTransitions(): number {
  const ends = (animation: Animation): boolean =>
    animation.effect?.getComputedTiming().endTime !== Infinity;
  return document.getAnimations().filter((one) => one.playState === 'running' && ends(one)).length;
}

function sidewaysScroll(): number {
  return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}

function smallInputs(): string[] {
  const untyped = ['checkbox', 'radio', 'range', 'file', 'hidden', 'submit', 'button'];
  return [...document.querySelectorAll('input, textarea, select, [contenteditable]')]
    .filter((input) => !untyped.includes(input.getAttribute('type') ?? ''))
    .filter((input) => input.checkVisibility() && parseFloat(getComputedStyle(input).fontSize) < 16)
    .map((input) => input.outerHTML.slice(0, 160));
}
