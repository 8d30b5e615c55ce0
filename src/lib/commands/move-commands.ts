import { isAmong, type Card } from '$lib/model/card';
import { formatPlace, placeName, placeOf, SOMEDAY, type Place } from '$lib/model/place';
import { addWeeks, daysOf, WEEKDAYS, weekOf, type Day, type Week } from '$lib/model/week';
import type { Pieces } from '$lib/planning/pieces';
import type { Direction } from '$lib/planning/selection.svelte';
import { withCards, type Command } from './command';

/** An open card may have left the week on show. Someday belongs to every week. */
function weekAtHand({ navigation }: Pieces, [first]: readonly Card[]): Week {
  return first && !first.someday ? weekOf(first.day) : navigation.week;
}

/** The selection follows its cards, on a phone to another tab. */
function follow({ selection, navigation }: Pieces, cards: readonly Card[]): void {
  if (navigation.isInPanel) return;
  const selected = cards.every(({ id }) => selection.has(id));
  selection.select(...(selected ? selection.ids : cards.map(({ id }) => id)));
}

/** Runs a move that leaves the view where it is. No other card inherits the selection. */
function sendAway(pieces: Pieces, cards: readonly Card[], move: () => unknown): void {
  const { navigation, selection } = pieces;
  const next = selection.heirOf(cards);
  const from = navigation.shownWeekday === null && cards[0] ? placeOf(cards[0]) : undefined;
  const refused = move();
  if (refused) return;
  if (navigation.isInPanel) selection.resumeAt(next);
  else selection.standBy(next, from ?? navigation.homePlace);
}

/** The selection goes along to a place that is on show. A phone stays on its day. */
export function moveTo(pieces: Pieces, cards: readonly Card[], place: Place | undefined): void {
  const { actions, columns, navigation } = pieces;
  const moving = cards.filter((card) => placeOf(card) !== place);
  if (!place || moving.length === 0) return;
  const move = (): unknown => actions.move(moving, place);
  const isOnShow = navigation.shownWeekday === null && columns.places.includes(place);
  if (!isOnShow) sendAway(pieces, moving, move);
  else if (!move()) follow(pieces, cards);
}

/** A day of any week. */
export function moveToDay(pieces: Pieces, cards: readonly Card[], day: Day): void {
  const { actions, calendar, navigation } = pieces;
  if (weekOf(day) === navigation.week) return moveTo(pieces, cards, day);
  const moving = cards.filter((card) => placeOf(card) !== day);
  const where = `to ${formatPlace(day, calendar.today)}`;
  sendAway(pieces, moving, () => actions.moveEach(moving, () => day, where));
}

/** While Someday is open, it comes after Friday. */
function moveByDay(pieces: Pieces, cards: readonly Card[], days: 1 | -1): void {
  const { actions, toasts, tray } = pieces;
  const places: Place[] = daysOf(weekAtHand(pieces, cards));
  if (tray.isOpen) places.push(SOMEDAY);
  const target = (card: Card): Place | undefined => places[places.indexOf(placeOf(card)) + days];
  const [place, other] = new Set(cards.map(target));
  const stuck = cards.find((card) => !target(card));
  if (stuck) {
    return toasts.announce(`Already ${stuck.someday ? 'in' : 'on'} ${placeName(placeOf(stuck))}`);
  }
  const where = `a day ${days < 0 ? 'earlier' : 'later'}`;
  if (other) actions.moveEach(cards, (card) => target(card) ?? card.day, where);
  else if (place) actions.move(cards, place);
  follow(pieces, cards);
}

/** Moves the cards that share the current one's column past their neighbour. */
function moveByPlace(pieces: Pieces, cards: readonly Card[], places: 1 | -1): void {
  const lead = pieces.selection.current ?? cards[0];
  if (!lead) return;
  const place = placeOf(lead);
  const moving = cards.filter((card) => placeOf(card) === place && card.done === lead.done);
  const column = pieces.board.cardsOn(place);
  const isMoving = (card: Card): boolean => isAmong(card, moving);
  const edge = places < 0 ? column.findIndex(isMoving) : column.findLastIndex(isMoving);
  const neighbour = column[edge + places];
  if (neighbour?.done !== lead.done) {
    return pieces.toasts.announce(`Already ${places < 0 ? 'first' : 'last'}`);
  }
  const index = column.filter((card) => !isMoving(card)).indexOf(neighbour);
  pieces.actions.move(moving, place, places < 0 ? index : index + 1);
  follow(pieces, cards);
}

function moveByWeek(pieces: Pieces, cards: readonly Card[], weeks: 1 | -1): void {
  const week = addWeeks(weekAtHand(pieces, cards), weeks);
  const where = `to ${weeks < 0 ? 'the previous' : 'next'} week`;
  sendAway(pieces, cards, () => pieces.actions.moveToWeek(cards, week, where));
}

const moving = { section: 'Moving', when: withCards } as const;

/** Alt with an arrow, which goes on while it is held. */
function nudge(way: Direction, title: string, run: Command['run']): Command {
  const id = `move-${way.toLowerCase()}`;
  return { ...moving, id, title, keys: [`Alt+Arrow${way}`], repeats: true, run };
}

export const MOVE_COMMANDS: readonly Command[] = [
  nudge('Left', 'Move a day earlier', (pieces, cards) => moveByDay(pieces, cards, -1)),
  nudge('Right', 'Move a day later', (pieces, cards) => moveByDay(pieces, cards, 1)),
  nudge('Up', 'Move up', (pieces, cards) => moveByPlace(pieces, cards, -1)),
  nudge('Down', 'Move down', (pieces, cards) => moveByPlace(pieces, cards, 1)),
  ...WEEKDAYS.map((name, weekday): Command => ({
    ...moving,
    id: `move-${name}`,
    title: `Move to ${name}`,
    inMenu: () => name,
    run: (pieces, cards) => moveTo(pieces, cards, daysOf(weekAtHand(pieces, cards))[weekday]),
  })),
  {
    ...moving,
    id: 'move-someday',
    title: 'Move to Someday',
    inMenu: () => 'Someday',
    keys: ['Shift+S'],
    run: (pieces, cards) => moveTo(pieces, cards, SOMEDAY),
  },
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
  {
    ...moving,
    id: 'move-date',
    title: 'Move to a date',
    inMenu: () => 'Pick a date',
    edits: false,
    run: ({ dialogs }) => dialogs.open('move-date'),
  },
];
