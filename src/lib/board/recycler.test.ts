import type { Day } from '$lib/model/week';
import { expect, test } from 'vitest';
import { sampleCard } from '../../../tests/support/sample-card';
import { Recycler } from './recycler';

function keysOf(recycler: Recycler, day: string, ids: string): number[] {
  const cards = [...ids].map((id) => sampleCard({ id }));
  return recycler.assign(day as Day, cards).map(({ key }) => key);
}

test("within a day a card keeps its key, and a newcomer never gets a leaver's", () => {
  const recycler = new Recycler();
  expect(keysOf(recycler, '2026-11-09', 'abc')).toEqual([0, 1, 2]);
  expect(keysOf(recycler, '2026-11-09', 'cda')).toEqual([2, 3, 0]);
});

test("another day's cards inherit the keys in order, except those of cards that were used", () => {
  const recycler = new Recycler();
  keysOf(recycler, '2026-11-09', 'abc');
  recycler.noteUse('b');
  expect(keysOf(recycler, '2026-11-16', 'xyz')).toEqual([0, 2, 3]);
  expect(keysOf(recycler, '2026-11-09', 'abc')).toEqual([0, 2, 3]);
});
