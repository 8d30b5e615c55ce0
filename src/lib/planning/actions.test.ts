import { expect, test } from 'vitest';
import { newId } from '$lib/model/id';
import { addWeeks } from '$lib/model/week';
import { sampleCard } from '../../../tests/support/sample-card';
import {
  column,
  MONDAY,
  removedMember,
  samplePlanning,
  TUESDAY,
} from '../../../tests/support/sample-planning';

test('cards that move together keep their order, in the place asked for', () => {
  const moving = column(MONDAY, 'A', 'B');
  const { actions, titlesOn, toasts } = samplePlanning([...moving, ...column(TUESDAY, 'X', 'Y')]);
  actions.move(moving, TUESDAY, 1);
  expect([titlesOn(MONDAY), titlesOn(TUESDAY)]).toEqual([[], ['X', 'A', 'B', 'Y']]);
  expect(toasts.spoken).toBe('Moved to Tuesday, place 2');
});

test('a card goes between two that share a position', () => {
  const tied = ['X', 'X'].map((title) => sampleCard({ title }));
  const { actions, titlesOn } = samplePlanning(tied);
  actions.add(MONDAY, [{ title: 'New' }], 1);
  expect(titlesOn(MONDAY)).toEqual(['X', 'New', 'X']);
});

test('a duplicate goes below its original, with checklist items of its own', () => {
  const item = { id: newId(), text: 'Proofread', done: true };
  const cards = column(MONDAY, 'A', 'B').map((card) => ({ ...card, checklist: [item] }));
  const { actions, board, titlesOn } = samplePlanning(cards);
  actions.duplicate(cards.slice(0, 1));
  expect(titlesOn(MONDAY)).toEqual(['A', 'A', 'B']);
  expect(board.cardsOn(MONDAY)[1]?.checklist).toEqual([
    { ...item, id: expect.not.stringMatching(item.id) },
  ]);
});

test("last week's unfinished cards are carried to the end of the same weekday", () => {
  const day = addWeeks(TUESDAY, -1);
  const old = [sampleCard({ day, title: 'Left' }), sampleCard({ day, title: 'Done', done: true })];
  const { actions, titlesOn } = samplePlanning([...old, ...column(TUESDAY, 'X')]);
  actions.carryOver(actions.leftOver(MONDAY));
  expect([titlesOn(day), titlesOn(TUESDAY)]).toEqual([['Done'], ['X', 'Left']]);
});

test("a deletion's note brings the card back, selected", () => {
  const card = sampleCard();
  const { actions, selection, toasts } = samplePlanning([card]);
  actions.remove([card]);
  expect(toasts.shown).toMatchObject([{ text: 'Card deleted', action: { label: 'Undo' } }]);
  toasts.shown[0]?.action?.run();
  expect(selection.cards).toMatchObject([{ id: card.id, deleted: false }]);
});

test('a refusal is told in plain words', () => {
  const card = sampleCard();
  const { actions, toasts } = samplePlanning([card]);
  actions.assign([card], removedMember.id);
  expect(toasts.shown).toMatchObject([{ text: 'That person is no longer on the team.' }]);
});
