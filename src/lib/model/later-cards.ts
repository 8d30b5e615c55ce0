// What a change to a repeating card does to the later cards at hand, so that it shows at once and
// offline. The database applies it to all of them, and its rows then replace these.

import { JUST_ADDED, type Card, type CardContent } from './card';
import { contentOf } from './card-fields';
import type { Change, SeriesChange } from './change';
import { isInFamily, madeFor, occurrenceDay, occurrenceId, recursOn, type Repeat } from './repeat';
import type { Day } from './week';

export function isSeriesChange(change: Change): change is SeriesChange {
  return change.kind === 'setRepeat' || change.kind === 'applyToLater';
}

function contentToHandOn(card: Card): CardContent {
  const checklist = card.checklist.map((item) => ({ ...item, done: false }));
  return { ...contentOf(card), checklist, done: false };
}

/** A day gets none if a stopped series of the same family left its card behind. */
function occurrencesOn(
  days: readonly Day[],
  repeat: Repeat,
  leftBehind: readonly Card[],
): string[] {
  const { series } = repeat;
  const taken = leftBehind
    .filter(({ id }) => isInFamily(id, series) && !occurrenceDay(series, id))
    .map(({ id }) => madeFor(id));
  return days
    .filter((day) => recursOn(repeat, day) && !taken.includes(day))
    .map((day) => occurrenceId(series, day));
}

/** The change, naming those of `cards` that it alters and those that it adds on `days`. */
export function withLaterCards(
  change: SeriesChange,
  card: Card,
  cards: readonly Card[],
  days: readonly Day[],
): SeriesChange {
  const old = card.repeat;
  const next = change.kind === 'setRepeat' ? change.repeat : null;
  if (next && next.series === old?.series) return change;
  const altered = cards
    .filter(({ repeat }) => old && repeat?.series === old.series && repeat.day > old.day)
    .map(({ id }) => id);
  const stopped = [card.id, ...altered];
  const leftBehind = cards.filter(
    (one) => !one.untouched && (!one.repeat || stopped.includes(one.id)),
  );
  const added = next ? occurrencesOn(days, next, leftBehind) : [];
  const pattern = { ...contentToHandOn(card), position: card.position };
  return { ...change, later: [...altered, ...added], pattern };
}

/** One of the change's `later` cards, after it. */
export function reduceLaterCard(
  id: string,
  card: Card | undefined,
  change: SeriesChange,
): Card | undefined {
  const { pattern } = change;
  if (!pattern) return card;
  if (change.kind === 'applyToLater') {
    return card?.untouched ? { ...card, ...contentOf(pattern) } : card;
  }

  const day = change.repeat && occurrenceDay(change.repeat.series, id);
  if (!change.repeat || !day) {
    return card && { ...card, repeat: null, deleted: card.deleted || card.untouched };
  }
  const repeat = { ...change.repeat, day, applied: 0 };
  if (card) {
    const deleted = card.deleted && !card.untouched;
    return { ...card, repeat: card.repeat ?? repeat, deleted };
  }
  const stamp = { ...JUST_ADDED, untouched: true, changedBy: null };
  return { ...pattern, id, day, someday: false, repeat, ...stamp };
}
