import { expect, test } from 'vitest';
import type { Card } from '$lib/model/card';
import {
  column,
  MONDAY,
  samplePlanning,
  TUESDAY,
  WEDNESDAY,
} from '../../../tests/support/sample-planning';
import type { FocusTarget } from './focus';
import type { Pieces } from './pieces';

const cards = [...column(MONDAY, 'A', 'B', 'C'), ...column(WEDNESDAY, 'X', 'Y')];
const [a, b, c, x, y] = cards as [Card, Card, Card, Card, Card];

const selected = ({ selection }: Pieces): string =>
  selection.cards.map(({ title }) => title).join('');

/** Stands in for the components that own these targets, and notes which were focused. */
function watchFocus({ focus }: Pieces, ...targets: FocusTarget[]): FocusTarget[] {
  const focused: FocusTarget[] = [];
  for (const target of targets) {
    focus.register(target, {
      focus: () => focused.push(target),
      hasFocus: () => focused.at(-1) === target,
    });
  }
  return focused;
}

test('arrows start on the given day, skip empty days and stop at the edges', () => {
  const pieces = samplePlanning(cards);
  const visited = (['Down', 'Down', 'Down', 'Down', 'Right', 'Right', 'Left'] as const).map(
    (direction) => {
      pieces.selection.step(direction, MONDAY, false);
      return selected(pieces);
    },
  );
  expect(visited.join(' ')).toBe('A B C C Y Y B');
});

test('stepping back over a selected card gives up the one just left', () => {
  const pieces = samplePlanning(cards);
  pieces.selection.select(a.id);
  for (const direction of ['Down', 'Down', 'Up'] as const)
    pieces.selection.step(direction, MONDAY, true);
  expect(selected(pieces)).toBe('AB');
});

test('extending takes in the cards between, within one day only', () => {
  const pieces = samplePlanning(cards);
  pieces.selection.select(c.id);
  pieces.selection.extendTo(a);
  pieces.selection.extendTo(y);
  expect(selected(pieces)).toBe('ABCY');
  expect(pieces.selection.current?.id).toBe(y.id);
});

test('the heir of cards that leave is the next below, else above, else beside', () => {
  const { selection } = samplePlanning(cards);
  const heirs = [[a], [b, c], [x, y]].map((leaving) => selection.heirOf(leaving)?.title);
  expect(heirs).toEqual(['B', 'A', 'B']);
});

test('another week starts with nothing selected', () => {
  const { navigation, selection } = samplePlanning(cards);
  selection.select(a.id);
  navigation.stepWeek(1);
  navigation.goToThisWeek();
  expect(selection.cards).toEqual([]);
});

test('a closed card gets the focus, or "Add card" does if the card has gone', () => {
  const pieces = samplePlanning(cards);
  const { actions, navigation } = pieces;
  const focused = watchFocus(pieces, `card:${a.id}`, `add-button:${WEDNESDAY}`);
  navigation.openCard(a);
  navigation.closeCard();
  navigation.openCard(a);
  actions.remove([a]);
  navigation.closeCard();
  expect(focused).toEqual([`card:${a.id}`, `add-button:${WEDNESDAY}`]);
});

test('a new card closes the open one, takes the caret and hands it to its "Add card"', () => {
  const pieces = samplePlanning(cards);
  const { editing, navigation } = pieces;
  const focused = watchFocus(pieces, `new-card:${TUESDAY}`, `add-button:${TUESDAY}`);
  navigation.openCard(a);
  editing.compose(TUESDAY);
  expect([navigation.openCardId, editing.hasCaret]).toEqual([null, true]);
  editing.leaveField();
  expect(focused).toEqual([`new-card:${TUESDAY}`, `add-button:${TUESDAY}`]);
});

test('a card that is drawn anew keeps its claim on the focus when its old element goes', () => {
  const pieces = samplePlanning(cards);
  const removeOld = pieces.focus.register(`card:${a.id}`, {});
  const focused = watchFocus(pieces, `card:${a.id}`);
  removeOld();
  pieces.selection.select(a.id);
  expect(focused).toEqual([`card:${a.id}`]);
});
