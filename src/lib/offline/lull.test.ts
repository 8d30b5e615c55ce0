import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Lull } from './lull';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(isBusy: (now: number) => boolean = () => false) {
  const began = Date.now();
  const runs: number[] = [];
  const lull = new Lull(
    () => runs.push(Date.now() - began),
    () => isBusy(Date.now() - began),
  );
  return { lull, runs };
}

test('work runs once, a second after the last request', () => {
  const { lull, runs } = start();
  lull.ask();
  vi.advanceTimersByTime(600);
  lull.ask();
  vi.advanceTimersByTime(60_000);
  expect(runs).toEqual([1600]);
});

test('requests that never pause are served every five seconds', () => {
  const { lull, runs } = start();
  for (let step = 0; step < 24; step++) {
    lull.ask();
    vi.advanceTimersByTime(500);
  }
  expect(runs).toEqual([5000, 10_000]);
});

test.each([
  [2500, 3000],
  [Infinity, 5000],
])('a hand that is busy for %d ms puts the work off until %d ms', (busyFor, ranAt) => {
  const { lull, runs } = start((now) => now < busyFor);
  lull.ask();
  vi.advanceTimersByTime(60_000);
  expect(runs).toEqual([ranAt]);
});

test('a flush does waiting work at once, and none that is done or cancelled', () => {
  const { lull, runs } = start();
  lull.ask();
  lull.flush();
  lull.flush();
  lull.ask();
  lull.cancel();
  lull.flush();
  vi.advanceTimersByTime(60_000);
  expect(runs).toEqual([0]);
});
