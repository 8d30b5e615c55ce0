import type { Planner } from '$lib/board/planner.svelte';
import { isAmong, type Card } from '$lib/model/card';
import { addWeeks, daysOf, weekdayIndex, WEEKDAYS, weekOf, type Day } from '$lib/model/week';
import { seeOff } from './card-commands';
import { withCards, type Command } from './command';

function dayInWeekOf(card: Card, weekday: number): Day | undefined {
  return daysOf(weekOf(card.day))[weekday];
}

/** The selection follows its cards, on a phone to another tab. */
function follow({ selection, address }: Planner, cards: readonly Card[]): void {
  if (address.cardId) return;
  const selected = cards.every(({ id }) => selection.has(id));
  selection.select(...(selected ? selection.ids : cards.map(({ id }) => id)));
}

function moveToWeekday(planner: Planner, cards: readonly Card[], weekday: number): void {
  const moving = cards.filter((card) => weekdayIndex(card.day) !== weekday);
  const day = moving[0] && dayInWeekOf(moving[0], weekday);
  if (day && !planner.actions.move(moving, day)) follow(planner, cards);
}

function moveByDay(planner: Planner, cards: readonly Card[], days: 1 | -1): void {
  const target = (card: Card): Day | undefined => dayInWeekOf(card, weekdayIndex(card.day) + days);
  const [first] = cards;
  if (!first) return;
  if (!cards.every(target)) {
    return planner.toasts.announce(`Already on ${days < 0 ? 'Monday' : 'Friday'}`);
  }
  if (cards.every((card) => card.day === first.day)) {
    return moveToWeekday(planner, cards, weekdayIndex(first.day) + days);
  }
  const label = `Moved a day ${days < 0 ? 'earlier' : 'later'}`;
  planner.actions.moveEach(cards, (card) => target(card) ?? card.day, label);
  follow(planner, cards);
}

/** Moves the cards that share the current one's day past their neighbour. */
function moveByPlace(planner: Planner, cards: readonly Card[], places: 1 | -1): void {
  const lead = planner.selection.current ?? cards[0];
  if (!lead) return;
  const moving = cards.filter((card) => card.day === lead.day && card.done === lead.done);
  const column = planner.board.cardsOn(lead.day);
  const isMoving = (card: Card): boolean => isAmong(card, moving);
  const edge = places < 0 ? column.findIndex(isMoving) : column.findLastIndex(isMoving);
  const neighbour = column[edge + places];
  if (neighbour?.done !== lead.done) {
    return planner.toasts.announce(`Already ${places < 0 ? 'first' : 'last'}`);
  }
  const index = column.filter((card) => !isMoving(card)).indexOf(neighbour);
  planner.actions.move(moving, lead.day, places < 0 ? index : index + 1);
  follow(planner, cards);
}

function moveByWeek(planner: Planner, cards: readonly Card[], weeks: 1 | -1): void {
  const label = `Moved to ${weeks < 0 ? 'the previous' : 'next'} week`;
  seeOff(planner, cards, () => {
    const refusal = planner.actions.moveEach(cards, (card) => addWeeks(card.day, weeks), label);
    if (!refusal) planner.toasts.show(label);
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
    run: (planner, cards) => moveByDay(planner, cards, -1),
  },
  {
    ...moving,
    id: 'move-right',
    title: 'Move a day later',
    keys: ['Alt+ArrowRight'],
    repeats: true,
    run: (planner, cards) => moveByDay(planner, cards, 1),
  },
  {
    ...moving,
    id: 'move-up',
    title: 'Move up',
    keys: ['Alt+ArrowUp'],
    repeats: true,
    run: (planner, cards) => moveByPlace(planner, cards, -1),
  },
  {
    ...moving,
    id: 'move-down',
    title: 'Move down',
    keys: ['Alt+ArrowDown'],
    repeats: true,
    run: (planner, cards) => moveByPlace(planner, cards, 1),
  },
  ...WEEKDAYS.map((name, weekday): Command => ({
    ...moving,
    id: `move-${name}`,
    title: `Move to ${name}`,
    inMenu: () => name,
    run: (planner, cards) => moveToWeekday(planner, cards, weekday),
  })),
  {
    ...moving,
    id: 'move-next-week',
    title: 'Move to next week',
    inMenu: () => 'Next week',
    keys: ['Alt+Shift+ArrowRight'],
    run: (planner, cards) => moveByWeek(planner, cards, 1),
  },
  {
    ...moving,
    id: 'move-previous-week',
    title: 'Move to previous week',
    inMenu: () => 'Previous week',
    keys: ['Alt+Shift+ArrowLeft'],
    run: (planner, cards) => moveByWeek(planner, cards, -1),
  },
];
