import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { addWeeks } from '../../src/lib/model/week';
import { timeToPaint } from './probe';
import { livePage, repeat, setStage, type Bench, type Stage } from './stage';

const CHANGES = 2000;
const WEEK_STEPS = 200;
/** Each key makes one change, and together they leave the card where it began. */
const KEYS = ['d', 'd', 'Alt+ArrowRight', '1', 'i', 'Alt+ArrowLeft', '2', 'i'];
/** Longer than any toast or mark stays. */
const SETTLE_MS = 9000;

async function head({ ada }: Stage): Promise<number> {
  const { data } = await ada.client.rpc('load_weeks', { weeks: [] }).throwOnError();
  return (data as { head: number }).head;
}

/** It uses no locator, for Playwright's selector engine would join the heap under measurement. */
async function use(page: Page, stage: Stage, share: number): Promise<void> {
  const changes = Math.ceil((CHANGES * share) / KEYS.length) * KEYS.length;
  const before = await head(stage);
  await page.evaluate(() => document.querySelector<HTMLElement>('[data-card]')?.focus());
  await repeat(changes, (index) => page.keyboard.press(KEYS[index % KEYS.length] ?? ''));

  // Outwards through weeks that have to be fetched and let go, then home again.
  const reach = Math.ceil((WEEK_STEPS * share) / 2);
  await repeat(reach * 2, (index) => {
    const week = addWeeks(stage.week, index < reach ? index + 1 : reach * 2 - index - 1);
    const selector = `[data-day="${week}"]:not([aria-busy])`;
    return timeToPaint(page, { selector }, () => page.keyboard.press(index < reach ? ']' : '['));
  });

  for (let saved = -1, now; (now = await head(stage)) !== saved; saved = now) await sleep(1000);
  // A key may set the label that the card already had.
  if ((await head(stage)) - before < changes - 1) throw new Error('Some keys saved no change.');
}

async function heapMiB(page: Page): Promise<number> {
  await sleep(SETTLE_MS);
  const session = await page.context().newCDPSession(page);
  // One pass frees what weak references and finalisers held, and the next collects it.
  await repeat(3, () => session.send('HeapProfiler.collectGarbage'));
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  return usedSize / 2 ** 20;
}

export async function heap(bench: Bench): Promise<void> {
  const stage = await setStage(bench, { env: { TACK_REALTIME_QUOTAS: 'lifted' } });
  const page = await livePage(bench, stage.ada, stage.path);
  // The first round fills the heap with compiled code. A leak would grow in the second too.
  const [once = NaN, twice = NaN] = await repeat(2, async () => {
    await use(page, stage, bench.length);
    return heapMiB(page);
  });
  bench.report({
    name: 'Heap after 2,000 more changes and 200 week steps',
    unit: 'MiB',
    samples: [twice],
    floor: [once],
    target: { timesFloor: 1.1 },
  });
}
