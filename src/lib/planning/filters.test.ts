import { expect, test } from 'vitest';
import { sampleCard } from '../../../tests/support/sample-card';
import { removedMember, samplePlanning } from '../../../tests/support/sample-planning';
import { mia, tomas } from '../../../tests/support/sample-team';
import { UNASSIGNED } from './filters.svelte';

const cards = [
  sampleCard({ title: 'A', label: 'design', assigneeId: mia.id }),
  sampleCard({ title: 'B', label: 'team', assigneeId: tomas.id }),
  sampleCard({ title: 'C' }),
];

test.each([
  ['no filter lets every card through', [], 'ABC'],
  ['two labels mean either', ['design', 'team'], 'AB'],
  ['a label and a person mean both', ['design', 'team', mia.id], 'A'],
  ['Unassigned counts among the people', [UNASSIGNED, mia.id], 'AC'],
  ['someone who has left no longer counts', [removedMember.id], 'ABC'],
])('%s', (_name, choices, titles) => {
  const { filters } = samplePlanning(cards);
  for (const choice of choices) filters.toggle(choice);
  const matching = cards.filter((card) => filters.matches(card));
  expect(matching.map(({ title }) => title).join('')).toBe(titles);
});

test.each([
  [['design', mia.id], { label: 'design', assigneeId: mia.id }],
  [['design', 'team', mia.id, tomas.id], { label: null, assigneeId: null }],
  [[UNASSIGNED], { label: null, assigneeId: null }],
])('under the filters %j, a new card takes %j', (choices, defaults) => {
  const { filters } = samplePlanning(cards);
  for (const choice of choices) filters.toggle(choice);
  expect(filters.defaults).toEqual(defaults);
});
