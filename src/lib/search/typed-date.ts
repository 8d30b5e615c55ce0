import { GB } from 'chrono-node/en';
import { parseISO } from 'date-fns';
import { isCalendarDate, localDate, type CalendarDate } from '$lib/model/week';

export interface TypedDate {
  readonly verb: 'go' | 'move';
  readonly date: CalendarDate;
}

const REQUEST = /^(?:(go|move)(?: cards?)? )?(?:to )?(.+)$/;

/** Reads "13 jan" or "move 13 jan". A date with no year is the one nearest to today. */
export function readDate(words: readonly string[], today: CalendarDate): TypedDate | undefined {
  const [, verb, text = ''] = REQUEST.exec(words.join(' ')) ?? [];
  const [found] = GB.parse(text, parseISO(`${today}T12:00`));
  if (found?.text !== text || found.end || found.start.isCertain('hour')) return undefined;
  // "may", "sat" and "2.8" are more likely from a card's title.
  const isWeekday = /^(next|last) /.test(text) && found.start.isCertain('weekday');
  if (!(found.start.isCertain('day') || isWeekday) || /^\d+\.\d+$/.test(text)) return undefined;
  const date: string = localDate(found.start.date());
  return isCalendarDate(date) ? { verb: verb === 'move' ? 'move' : 'go', date } : undefined;
}
