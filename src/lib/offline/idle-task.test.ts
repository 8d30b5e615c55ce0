import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { IdleTask } from './idle-task';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(isBusy: (now: number) => boolean = () => false) {
  const began = Date.now();
  const runs: number[] = [];
  const task = new IdleTask(
    () => runs.push(Date.now() - began),
    () => isBusy(Date.now() - began),
  );
  return { task, runs };
}

test('work runs once, a second after the last request', () => {
  const { task, runs } = start();
  task.ask();
  vi.advanceTimersByTime(600);
  task.ask();
  vi.advanceTimersByTime(60_000);
  expect(runs).toEqual([1600]);
});

test('requests that never pause are served every five seconds', () => {
  const { task, runs } = start();
  for (let step = 0; step < 24; step++) {
    task.ask();
    vi.advanceTimersByTime(500);
  }
  expect(runs).toEqual([5000, 10_000]);
});

test.each([
  [2500, 3000],
  [Infinity, 5000],
])('a hand that is busy for %d ms puts the work off until %d ms', (busyFor, ranAt) => {
  const { task, runs } = start((now) => now < busyFor);
  task.ask();
  vi.advanceTimersByTime(60_000);
  expect(runs).toEqual([ranAt]);
});

test('a flush does waiting work at once, and none that is done or cancelled', () => {
  const { task, runs } = start();
  task.ask();
  task.flush();
  task.flush();
  task.ask();
  task.cancel();
  task.flush();
  vi.advanceTimersByTime(60_000);
  expect(runs).toEqual([0]);
});
