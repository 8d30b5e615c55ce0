import type { RealtimeClient } from '@supabase/supabase-js';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Week } from '$lib/model/week';
import type { Report, Visit } from './activity';
import { Attendance } from './attendance';
import type { RoomListener } from './channel';

const WEEK = '2026-11-09' as Week;
const NEXT_WEEK = '2026-11-16' as Week;

const room = vi.hoisted(() => new Map<RoomListener, Visit>());

// As in Realtime, a report reaches only those who are in the room when it is sent.
vi.mock('./channel', () => ({
  RoomChannel: class {
    readonly #listener: RoomListener;

    constructor(_realtime: unknown, _topic: string, listener: RoomListener) {
      this.#listener = listener;
      room.set(listener, listener.arrive());
      for (const tab of room.keys()) tab.see([...room.values()]);
    }

    send(report: Report): void {
      for (const tab of room.keys()) if (tab !== this.#listener) tab.hear(report);
    }
  },
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  room.clear();
});

function arrive(memberId: string): Attendance {
  const tab = new Attendance(memberId, () => undefined);
  tab.reporter.update({ week: WEEK });
  tab.join({} as RealtimeClient, 'room');
  return tab;
}

test.each([
  ['the card that a teammate has open', { editing: 'card' }],
  ['the week that a teammate has stepped to', { week: NEXT_WEEK }],
])('a newcomer learns within a second %s, which the others heard earlier', (_, activity) => {
  const ada = arrive('ada');
  arrive('ben');
  ada.reporter.update(activity);
  vi.advanceTimersByTime(1_000);

  const cleo = arrive('cleo');
  vi.advanceTimersByTime(1_000);
  expect(cleo.visitors.all.find(({ memberId }) => memberId === 'ada')).toMatchObject(activity);
});
