import { expect, it } from 'vitest';
import { backupSchema } from '../src/cli/backup/format';
import { isDay, weekOf, type Day, type Week } from '../src/lib/model/week';
import { SETS } from './sets';

const week = '2026-11-09' as Week;

it.each([
  ['week', 40],
  ['crowded-week', 400],
])('makes "%s" a valid backup of %i cards in one week, the same each time', (name, count) => {
  const { cards } = backupSchema.parse(SETS[name](week));
  expect(cards.map(({ day }) => weekOf(day as Day))).toEqual(Array(count).fill(week));
  expect(new Set(cards.map(({ day, position }) => day + position)).size).toBe(count);
  expect(SETS[name](week).cards).toEqual(cards);
});

it('puts 20,000 cards, their history, a full Someday and 50 repeats in the ten years before that week', () => {
  const { cards, history, series } = SETS['ten-years'](week);
  const days = [...new Set(cards.map(({ day }) => day))].sort();
  expect(new Set(cards.map(({ id }) => id)).size).toBe(20_000 + 40 + 500 + 50);
  expect([cards.filter(({ someday }) => someday).length, series.length]).toEqual([500, 50]);
  expect(new Set(history.map(({ id }) => id)).size).toBe(200_000 + 400);
  expect([days[0], days.at(-1), days.every(isDay)]).toEqual(['2016-11-07', '2026-11-13', true]);
});
