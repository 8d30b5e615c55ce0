import { findProgram } from './engines.js';

// The headless shell has no windows to draw, and runs the tests in about half the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/**
 * The browser named by CHROMIUM_PATH, else one on PATH. Without either, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findProgram(...NAMES);
}
