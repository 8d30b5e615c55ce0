import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

declare const axe: typeof Axe;

const SCREENS = [
  { width: 390, height: 844 },
  { width: 810, height: 1080 },
  { width: 1440, height: 900 },
];
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const AXE_SOURCE = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);

/**
 * At each width: no sideways scroll, no input under 16 px, no violation of WCAG 2.2 AA. Then, at the
 * page's own width, no fault of colour in the other theme.
 */
export async function checkScreen(page: Page): Promise<void> {
  // Once a document: starting axe costs more than running it.
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(AXE_SOURCE);
  const original = page.viewportSize();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await atRest(page);
    const where = `at ${screen.width} px`;
    expect(await page.evaluate(sidewaysScroll), `sideways scroll ${where}`).toBe(0);
    expect(await page.evaluate(smallInputs), `inputs under 16 px ${where}`).toEqual([]);
    expect(await page.evaluate(violations, WCAG_22_AA), `accessibility ${where}`).toEqual([]);
  }
  if (original) await page.setViewportSize(original);

  await page.evaluate(swapTheme);
  await atRest(page);
  expect(await page.evaluate(violations, COLOUR_RULES), 'the other theme').toEqual([]);
  await page.evaluate(swapTheme);
}

/** Contrast measured halfway through a fade would be wrong. */
function atRest(page: Page): Promise<void> {
  return expect.poll(() => page.evaluate(countTransitions)).toBe(0);
}

function swapTheme(): void {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark';
}

async function violations(runOnly: string[]): Promise<string[]> {
  // axe judges no contrast on a background image, and a card's edge is one.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.face { background-image: none !important }');
  document.adoptedStyleSheets = [sheet];
  const result = await axe.run({ runOnly, resultTypes: ['violations'] });
  document.adoptedStyleSheets = [];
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
