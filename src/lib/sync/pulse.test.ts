import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { systemClock } from './clock';
import { Pulse } from './pulse';

const HOUR_MS = 3_600_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A live board, whose catch-ups end only when `answer` says so. */
async function liveBoard() {
  const waiting: (() => void)[] = [];
  const board = { status: '' };
  const pulse = new Pulse(systemClock, {
    catchUp: () => new Promise((resolve) => waiting.push(resolve)),
    send: () => {},
    isSendFailing: () => false,
    failed: () => {},
    status: (status) => (board.status = status),
  });
  const answer = async (): Promise<void> => {
    expect(waiting).toHaveLength(1);
    waiting.shift()?.();
    await vi.advanceTimersByTimeAsync(0);
  };
  pulse.flowing();
  await answer();
  expect(board.status).toBe('live');
  return { pulse, board, answer };
}

it.each<[string, (pulse: Pulse) => void]>([
  [
    'a break in the stream',
    (pulse) => {
      pulse.stopped();
      pulse.flowing();
    },
  ],
  [
    'a sleep',
    (pulse) => {
      vi.setSystemTime(Date.now() + HOUR_MS);
      pulse.beat();
    },
  ],
])('a catch-up that began before %s does not make the board live again', async (_, interrupt) => {
  const { pulse, board, answer } = await liveBoard();
  void pulse.catchUp();
  interrupt(pulse);

  await answer();
  expect(board.status).toBe('reconnecting');
  await answer();
  expect(board.status).toBe('live');
});
