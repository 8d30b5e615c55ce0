import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newId } from '$lib/model/id';
import { parseReport, parseVisit } from './activity';

const cardId = newId();
const report = {
  visitId: newId(),
  idleMs: 0,
  week: '2026-11-09',
  editing: cardId,
  typing: { cardId, field: 'title' },
  drag: { cardId, x: 2.5, y: 0.5 },
};

test('a sound report is read whole, and anything extra in it is left behind', () => {
  expect(parseReport({ ...report, name: 'Mallory' })).toEqual(report);
});

test.each([
  ['week', '2026-11-10'],
  ['week', '2026-02-30'],
  ['editing', '"] *'],
  ['typing', { cardId, field: 'label' }],
  ['drag', { cardId, x: '2', y: 0 }],
  ['drag', { cardId, x: 2, y: 1e9 }],
  ['drag', { cardId: 7, x: 2, y: 0 }],
])('a senseless %s (%j) is dropped and the rest is kept', (part, value) => {
  expect(parseReport({ ...report, [part]: value })).toEqual({ ...report, [part]: null });
});

test('a message with no sender is ignored, whatever its shape', () => {
  const isIgnored = (payload: unknown) => !parseReport(payload) && !parseVisit(payload);
  fc.assert(fc.property(fc.anything(), isIgnored), { seed: 1 });
  expect(parseReport({ ...report, idleMs: -1 })).toBeNull();
});
