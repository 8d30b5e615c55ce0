import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COLOUR_COUNT } from '$lib/model/member';

const tokens = readFileSync(new URL('../ui/tokens.css', import.meta.url), 'utf8');

function luminance(token: string): number {
  const hex = new RegExp(`--${token}: #(\\w{6})`).exec(tokens)?.[1] ?? '';
  const [r = NaN, g = NaN, b = NaN] = [...Buffer.from(hex, 'hex')]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

test("a marker's text has AA contrast in every presence colour", () => {
  for (let colour = 0; colour < COLOUR_COUNT; colour++) {
    const contrast = (luminance('surface') + 0.05) / (luminance(`member-${colour}`) + 0.05);
    expect(contrast, `colour ${colour}`).toBeGreaterThanOrEqual(4.5);
  }
});
