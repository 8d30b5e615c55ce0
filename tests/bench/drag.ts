import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Point } from '../../src/lib/presence/point';
import {
  breathe,
  cardIds,
  join,
  livePage,
  repeat,
  setStage,
  slowDown,
  type Bench,
  type Stage,
} from './stage';

const SWEEP_MS = 2000;
const POINTER_INTERVAL_MS = 16;
const LONG_FRAME_MS = 25;

type PointerStep = 'mouseMoved' | 'mousePressed' | 'mouseReleased';

/** Crosses the week from one end to the other, weaving up and down among the cards. */
async function sweep(page: Page, { days }: Stage, run: number, holding: boolean): Promise<void> {
  const [from, to] = run % 2 ? [days[4], days[0]] : [days[0], days[4]];
  const cardId = (await cardIds(page, from))[1];
  const card = await page.locator(`[data-card="${cardId}"]`).boundingBox();
  const column = await page.locator(`[data-day="${to}"]`).boundingBox();
  if (!card || !column) throw new Error('The card to drag is not on the screen.');
  const [x, y] = [card.x + card.width / 2, card.y + card.height / 2];
  const across = column.x + column.width / 2 - x;

  // With a button down, Playwright's own mouse runs scripts in the page around every move.
  const session = await page.context().newCDPSession(page);
  const send = (type: PointerStep, at: Point, down: boolean): Promise<unknown> =>
    session.send('Input.dispatchMouseEvent', {
      type,
      ...at,
      button: down || type === 'mouseReleased' ? 'left' : 'none',
      buttons: Number(down),
      clickCount: Number(type !== 'mouseMoved'),
    });

  let at = { x, y };
  await send('mouseMoved', at, false);
  if (holding) await send('mousePressed', at, true);
  // A real pointer does not wait for the page, so neither do these moves.
  const moves: Promise<unknown>[] = [];
  const start = performance.now();
  for (let share = 0; share < 1;) {
    await sleep(POINTER_INTERVAL_MS);
    share = Math.min(1, (performance.now() - start) / SWEEP_MS);
    at = { x: x + across * share, y: y + 200 * (1 - Math.cos(share * 4 * Math.PI)) };
    moves.push(send('mouseMoved', at, holding));
  }
  await Promise.all(moves);
  if (!holding) return;
  await send('mouseReleased', at, false);
  await breathe();
  await page.locator(`[data-day="${to}"] [data-card="${cardId}"]`).waitFor();
}

/** For each run, the share of long frames in `watched`, from the lift until the drop has settled. */
export function longFrames(
  bench: Bench,
  stage: Stage,
  { watched, pointer, holding }: { watched: Page; pointer: Page; holding: boolean },
): Promise<number[]> {
  return repeat(bench.runs, async (run) => {
    await sleep(500);
    await watched.evaluate(() => probe.recordFrames());
    await sweep(pointer, stage, run, holding);
    const frames = await watched.evaluate(() => probe.frames);
    const gaps = frames.slice(1).map((time, index) => time - (frames[index] ?? time));
    return (100 * gaps.filter((gap) => gap > LONG_FRAME_MS).length) / gaps.length;
  });
}

export async function drag(bench: Bench): Promise<void> {
  const stage = await setStage(bench);
  const slow = await livePage(bench, stage.ada, stage.path);
  await slowDown(slow, 'cpu');
  bench.report({
    name: 'Drag frames over 25 ms, CPU slowed',
    unit: '%',
    floor: await longFrames(bench, stage, { watched: slow, pointer: slow, holding: false }),
    samples: await longFrames(bench, stage, { watched: slow, pointer: slow, holding: true }),
    target: { most: 2 },
  });

  const teammate = await livePage(bench, await join(bench, stage.tack, 'Ben Okafor'), stage.path);
  bench.report({
    name: 'The same while watching a teammate’s drag',
    unit: '%',
    floor: await longFrames(bench, stage, { watched: slow, pointer: teammate, holding: false }),
    samples: await longFrames(bench, stage, { watched: slow, pointer: teammate, holding: true }),
    target: { most: 2 },
  });
}
