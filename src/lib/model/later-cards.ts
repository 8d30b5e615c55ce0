// What a change to a repeating card does to the later cards at hand, so that it shows at once and
// offline. The database applies it to all of them, and its rows then replace these.

import type { Card, CardContent } from './card';
import { contentOf } from './card-fields';
import type { Change, SeriesChange } from './change';
import { occurrenceDay, occurrenceId, recursOn } from './repeat';
import type { Day } from './week';

export function isSeriesChange(change: Change): change is SeriesChange {
  return change.kind === 'setRepeat' || change.kind === 'applyToLater';
}

function contentToHandOn(card: Card): CardContent {
  const checklist = card.checklist.map((item) => ({ ...item, done: false }));
  return { ...contentOf(card), checklist, done: false };
}

/** The change, naming those of `cards` that it alters and those that it adds on `days`. */
export function withLaterCards(
  change: SeriesChange,
  card: Card,
  cards: Iterable<Card>,
  days: readonly Day[],
): SeriesChange {
  const old = card.repeat;
  const next = change.kind === 'setRepeat' ? change.repeat : null;
  if (next && next.series === old?.series) return change;
  const altered = [...cards]
    .filter(({ repeat }) => old && repeat?.series === old.series && repeat.day > old.day)
    .map(({ id }) => id);
  const added = days.flatMap((day) =>
    next && recursOn(next, day) ? occurrenceId(next.series, day) : [],
  );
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
  const stamp = {
    untouched: true,
    textStates: {},
    changedBy: null,
    changedHow: 'added',
    rev: 0,
  } as const;
  return { ...pattern, id, day, someday: false, repeat, deleted: false, ...stamp };
}
