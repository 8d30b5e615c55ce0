import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';
import { findEngines } from './scripts/engines.js';
import { disposableProject } from './tests/support/disposable';

export default defineConfig({
  testMatch: '**/*.spec.ts',
  projects: [
    // These drive their browsers themselves. They are long, so they start first, side by side.
    ...findEngines()
      .filter(({ program }) => program)
      .map(({ name }) => ({ name, testDir: 'tests/engines' })),
    { name: 'chromium', testDir: 'tests', testIgnore: 'tests/engines/**' },
  ],
  globalSetup: './tests/support/prepare.ts',
  // Each worker has a Tack of its own, except on a disposable project, which they would share.
  // Three keep two cores busy, because each often waits: for a poll, a refused join or a token's end.
  workers: disposableProject() ? 1 : 3,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    // Installing one costs a page as much again as opening the board. A spec that it bears on allows it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-quic'] },
  },
});
