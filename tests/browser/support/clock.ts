import type { Page } from '@playwright/test';

const SKIPPED_MS = 2_000;

/**
 * Stops an installed clock. `pauseAt` alone refuses a time that has passed, as any can on a busy
 * machine before the call arrives, so the date is held until then.
 */
export async function stopClock(page: Page): Promise<void> {
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now + SKIPPED_MS);
  await page.clock.setSystemTime(now + SKIPPED_MS);
}
