import { isAmong, type Card } from '$lib/model/card';
import { addWeeks, daysOf, weekdayIndex, WEEKDAYS, weekOf, type Day } from '$lib/model/week';
import type { Pieces } from '$lib/planning/pieces';
import { seeOff } from './card-commands';
import { withCards, type Command } from './command';

function dayInWeekOf(card: Card, weekday: number): Day | undefined {
  return daysOf(weekOf(card.day))[weekday];
}

/** The selection follows its cards, on a phone to another tab. */
function follow({ selection, navigation }: Pieces, cards: readonly Card[]): void {
  if (navigation.openCardId) return;
  const selected = cards.every(({ id }) => selection.has(id));
  selection.select(...(selected ? selection.ids : cards.map(({ id }) => id)));
}

function moveToWeekday(pieces: Pieces, cards: readonly Card[], weekday: number): void {
  const moving = cards.filter((card) => weekdayIndex(card.day) !== weekday);
  const day = moving[0] && dayInWeekOf(moving[0], weekday);
  if (day && !pieces.actions.move(moving, day)) follow(pieces, cards);
}

function moveByDay(pieces: Pieces, cards: readonly Card[], days: 1 | -1): void {
  const target = (card: Card): Day | undefined => dayInWeekOf(card, weekdayIndex(card.day) + days);
  const [first] = cards;
  if (!first) return;
  if (!cards.every(target)) {
    return pieces.toasts.announce(`Already on ${days < 0 ? 'Monday' : 'Friday'}`);
  }
  if (cards.every((card) => card.day === first.day)) {
    return moveToWeekday(pieces, cards, weekdayIndex(first.day) + days);
  }
  const label = `Moved a day ${days < 0 ? 'earlier' : 'later'}`;
  pieces.actions.moveEach(cards, (card) => target(card) ?? card.day, label);
  follow(pieces, cards);
}

/** Moves the cards that share the current one's day past their neighbour. */
function moveByPlace(pieces: Pieces, cards: readonly Card[], places: 1 | -1): void {
  const lead = pieces.selection.current ?? cards[0];
  if (!lead) return;
  const moving = cards.filter((card) => card.day === lead.day && card.done === lead.done);
  const column = pieces.board.cardsOn(lead.day);
  const isMoving = (card: Card): boolean => isAmong(card, moving);
  const edge = places < 0 ? column.findIndex(isMoving) : column.findLastIndex(isMoving);
  const neighbour = column[edge + places];
  if (neighbour?.done !== lead.done) {
    return pieces.toasts.announce(`Already ${places < 0 ? 'first' : 'last'}`);
  }
  const index = column.filter((card) => !isMoving(card)).indexOf(neighbour);
  pieces.actions.move(moving, lead.day, places < 0 ? index : index + 1);
  follow(pieces, cards);
}

function moveByWeek(pieces: Pieces, cards: readonly Card[], weeks: 1 | -1): void {
  const label = `Moved to ${weeks < 0 ? 'the previous' : 'next'} week`;
  seeOff(pieces, cards, () => {
    const refusal = pieces.actions.moveEach(cards, (card) => addWeeks(card.day, weeks), label);
    if (!refusal) pieces.toasts.show(label);
    return refusal;
  });
}

const moving = { section: 'Moving', when: withCards } as const;

export const MOVE_COMMANDS: readonly Command[] = [
  {
    ...moving,
    id: 'move-left',
    title: 'Move a day earlier',
    keys: ['Alt+ArrowLeft'],
    repeats: true,
    run: (pieces, cards) => moveByDay(pieces, cards, -1),
  },
  {
    ...moving,
    id: 'move-right',
    title: 'Move a day later',
    keys: ['Alt+ArrowRight'],
    repeats: true,
    run: (pieces, cards) => moveByDay(pieces, cards, 1),
  },
  {
    ...moving,
    id: 'move-up',
    title: 'Move up',
    keys: ['Alt+ArrowUp'],
    repeats: true,
    run: (pieces, cards) => moveByPlace(pieces, cards, -1),
  },
  {
    ...moving,
    id: 'move-down',
    title: 'Move down',
    keys: ['Alt+ArrowDown'],
    repeats: true,
    run: (pieces, cards) => moveByPlace(pieces, cards, 1),
  },
  ...WEEKDAYS.map((name, weekday): Command => ({
    ...moving,
    id: `move-${name}`,
    title: `Move to ${name}`,
    inMenu: () => name,
    run: (pieces, cards) => moveToWeekday(pieces, cards, weekday),
  })),
  {
    ...moving,
    id: 'move-next-week',
    title: 'Move to next week',
    inMenu: () => 'Next week',
    keys: ['Alt+Shift+ArrowRight'],
    run: (pieces, cards) => moveByWeek(pieces, cards, 1),
  },
  {
    ...moving,
    id: 'move-previous-week',
    title: 'Move to previous week',
    inMenu: () => 'Previous week',
    keys: ['Alt+Shift+ArrowLeft'],
    run: (pieces, cards) => moveByWeek(pieces, cards, -1),
  },
];
