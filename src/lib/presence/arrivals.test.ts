import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { Member } from '$lib/model/member';
import { Arrivals } from './arrivals.svelte';

const room = (...ids: string[]): Member[] => ids.map((id) => ({ id }) as Member);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('names someone who comes after you, for a moment', () => {
  const arrivals = new Arrivals();
  arrivals.see(room('mia'));
  arrivals.see(room('mia', 'hana'));
  expect(arrivals.ids).toEqual(['hana']);
  vi.runAllTimers();
  expect(arrivals.ids).toEqual([]);
});

it('says nothing of a reload, or of those found on reconnecting', () => {
  const arrivals = new Arrivals();
  arrivals.see(room('mia'));
  vi.advanceTimersByTime(600_000);
  for (const here of [room(), room('mia'), undefined, room('mia', 'hana'), room('mia')]) {
    arrivals.see(here);
  }
  expect(arrivals.ids).toEqual([]);

  vi.advanceTimersByTime(600_000);
  arrivals.see(room('mia', 'hana'));
  expect(arrivals.ids).toEqual(['hana']);
});
