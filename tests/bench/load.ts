import type { Page } from '@playwright/test';
import { coldDownloads, SCRIPT_BUDGET_KB, scriptsUntilLive, sum, type Download } from './bytes';
import { patiently } from './probe';
import {
  breathe,
  coldPage,
  livePage,
  repeat,
  save,
  setStage,
  slowDown,
  type Bench,
  type Stage,
} from './stage';
import { serveStaticCopy } from './static-copy';

const EARLY_TITLE = 'Early bird';
/** How long a live board gets to show the card that was typed before it was ready. */
const GRACE_MS = 3000;

/** Seconds from the start of navigation until the cards are on the screen. */
export async function timeToCards(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' });
  const painted = page.evaluate(async () => {
    const contentful = new Promise<number>((resolve) => {
      new PerformanceObserver((list) => {
        const [entry] = list.getEntriesByName('first-contentful-paint');
        if (entry) resolve(entry.startTime);
      }).observe({ type: 'paint', buffered: true });
    });
    return Math.max(await probe.painted, await contentful);
  });
  return (await patiently('the cards', painted)) / 1000;
}

async function inColdPage<T>(
  bench: Bench,
  stage: Stage,
  speed: 'slow' | 'unthrottled',
  measure: (page: Page) => Promise<T>,
): Promise<T> {
  const page = await coldPage(bench, stage.ada);
  if (speed === 'slow') await slowDown(page, 'cpu and network');
  // A new context's first renderer is still starting, which is no part of loading a page.
  await breathe();
  const result = await measure(page);
  await page.context().close();
  return result;
}

/** Types a card the moment the cards show, long before the board's code has arrived. */
async function addEarly(page: Page, { path, ada }: Stage) {
  const painted = await timeToCards(page, path);
  await page.evaluate((text) => probe.watchPaint({ selector: '[data-card]', text }), EARLY_TITLE);
  await page.keyboard.type(`n${EARLY_TITLE}\n`);
  await page.waitForFunction(() => probe.liveAt, null, { polling: 100 });
  const { added, live } = await page.evaluate(async (graceMs) => {
    const late = new Promise<undefined>((resolve) => setTimeout(resolve, graceMs));
    return { added: (await Promise.race([probe.awaited, late]))?.paintedAt, live: probe.liveAt };
  }, GRACE_MS);

  const card = page.locator('[data-card]', { hasText: EARLY_TITLE });
  const cardId = added === undefined ? null : await card.getAttribute('data-card');
  const saved = () =>
    ada.client
      .from('cards')
      .select('id')
      .eq('id', cardId ?? '');
  if (cardId) {
    await patiently(
      'the early card saved',
      (async () => {
        while (!(await saved()).data?.length) await breathe();
      })(),
    );
    await save(ada.client, { kind: 'deleteCard', cardId });
  }
  return { painted, added: (added ?? Infinity) / 1000, live: (live ?? NaN) / 1000 };
}

/** Seconds to fetch the page and then, all at once, the files that it needs, running none of them. */
async function timeToDownload(
  page: Page,
  origin: string,
  [html, ...files]: string[],
): Promise<number> {
  await page.goto(`${origin}/blank`);
  return page.evaluate(
    async (rounds) => {
      const start = performance.now();
      for (const paths of rounds) {
        await Promise.all(paths.map(async (path) => (await fetch(path)).arrayBuffer()));
      }
      return (performance.now() - start) / 1000;
    },
    [[html ?? ''], files],
  );
}

/** Seconds until the board is live in a new tab of a browser that has been here before. */
async function timeReturns(bench: Bench, { ada, path }: Stage): Promise<number[]> {
  const first = await livePage(bench, ada, path);
  await first.evaluate(() => navigator.serviceWorker.ready);
  await first.close();
  return repeat(bench.runs, async () => {
    const page = await first.context().newPage();
    await slowDown(page, 'cpu and network');
    await breathe();
    await page.goto(path);
    const liveAt = await page.waitForFunction(() => probe.liveAt, null, { polling: 100 });
    const seconds = ((await liveAt.jsonValue()) ?? NaN) / 1000;
    await page.close();
    return seconds;
  });
}

function reportBytes(bench: Bench, loads: Download[][]): void {
  const weigh = (pick: (downloads: Download[]) => Download[], size: 'kB' | 'totalKB'): number[] =>
    loads.map((downloads) => sum(pick(downloads).map((download) => download[size])));
  bench.report({
    name: 'Compressed JavaScript until the board is live',
    unit: 'kB',
    samples: weigh(scriptsUntilLive, 'kB'),
    target: { at: 'p95', most: SCRIPT_BUDGET_KB },
  });
  bench.report({
    name: 'All bytes on a cold load, fonts and headers included',
    unit: 'kB',
    samples: weigh((all) => all, 'totalKB'),
    target: { most: 300 },
  });
  const [downloads = []] = loads;
  const kinds = Object.entries({
    HTML: ({ path }: Download) => path.startsWith('/week/'),
    'scripts until live': ({ path, early }: Download) => early && path.endsWith('.js'),
    'later scripts': ({ path, early }: Download) => !early && path.endsWith('.js'),
    styles: ({ path }: Download) => path.endsWith('.css'),
    fonts: ({ path }: Download) => path.endsWith('.woff2'),
    data: ({ path }: Download) => path.includes('/rest/'),
  }).map(([kind, fits]) => {
    const files = downloads.filter(fits);
    return `${kind} ${sum(files.map(({ kB }) => kB)).toFixed(1)} kB in ${files.length}`;
  });
  bench.note(`A cold load: ${kinds.join('; ')}.`);
}

export async function load(bench: Bench): Promise<void> {
  const stage = await setStage(bench);
  const { path, tack, ada } = stage;
  const response = await fetch(tack.origin + path, { headers: { cookie: ada.cookie } });
  const copy = await serveStaticCopy(path, await response.text());
  bench.defer(copy.close);

  const loads = await repeat(bench.runs, () =>
    inColdPage(bench, stage, 'unthrottled', async (page) => ({
      downloads: await coldDownloads(page, path),
      shift: await page.evaluate(() => probe.layoutShift),
    })),
  );
  reportBytes(
    bench,
    loads.map(({ downloads }) => downloads),
  );
  const needed = (loads[0]?.downloads ?? [])
    .filter((file) => file.early && /^\/week\/|\.(js|css|woff2)$/.test(file.path))
    .map((file) => file.path);

  // Tack and its floor take turns, so that a busy moment on the machine weighs on both.
  const slow = await repeat(bench.runs, async () => ({
    ...(await inColdPage(bench, stage, 'slow', (page) => addEarly(page, stage))),
    copy: await inColdPage(bench, stage, 'slow', (page) => timeToCards(page, copy.origin + path)),
    download: await inColdPage(bench, stage, 'slow', (page) =>
      timeToDownload(page, copy.origin, needed),
    ),
    // Typing hides the shifts that follow it, so these come from a load that is left alone.
    shift: await inColdPage(bench, stage, 'slow', async (page) => {
      await page.goto(path);
      await page.waitForFunction(() => probe.liveAt, null, { polling: 100 });
      return page.evaluate(() => probe.layoutShift);
    }),
  }));

  const slowly = (key: keyof (typeof slow)[number]): number[] => slow.map((run) => run[key]);
  bench.report({
    name: 'Cards painted, cold, slow',
    unit: 's',
    samples: slowly('painted'),
    floor: slowly('copy'),
    target: { timesFloor: 1.3 },
  });
  bench.report({
    name: 'First card added, cold, slow',
    unit: 's',
    samples: slowly('added'),
    floor: slowly('download'),
    target: { timesFloor: 1.5 },
  });
  bench.report({
    name: 'Loads in which an early key was lost',
    unit: '',
    samples: [slowly('added').filter((seconds) => seconds === Infinity).length],
    target: { most: 0 },
  });
  bench.report({
    name: 'Board live, cold, slow',
    unit: 's',
    samples: slowly('live'),
    floor: slowly('painted'),
    target: { timesFloor: 2.5 },
  });
  bench.report({
    name: 'Board live, return visit, slow',
    unit: 's',
    samples: await timeReturns(bench, stage),
    target: { most: 1 },
  });
  bench.report({
    name: 'Layout shift, slow and unthrottled',
    unit: 'shift',
    samples: [...slowly('shift'), ...loads.map(({ shift }) => shift)],
    target: { at: 'p95', most: 0.01 },
  });
}
