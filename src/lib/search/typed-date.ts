import { casual, GB, type ParsedResult } from 'chrono-node/en';
import { parseISO } from 'date-fns/parseISO';
import { isCalendarDate, localDate, type CalendarDate } from '$lib/model/week';

export interface TypedDate {
  readonly verb: 'go' | 'move';
  readonly date: CalendarDate;
}

const REQUEST = /^(?:(go|move)(?: cards?)? )?(?:to )?(.+)$/;
/** "2.8" is more likely from a card's title, and "next week" is a command of its own. */
const NOT_A_DATE = /^\d+\.\d+$|^(this|next|last) week$/;

/** Alone, "may" and "sat" are words. */
function namesOneDay({ text, start, end }: ParsedResult): boolean {
  const isWeekday = /^(next|last) /.test(text) && start.isCertain('weekday');
  return !end && !start.isCertain('hour') && (start.isCertain('day') || isWeekday);
}

/** Reads "13 jan" or "move 13 jan". A date with no year is the one nearest to today. */
export function readDate(words: readonly string[], today: CalendarDate): TypedDate | undefined {
  const [, verb, text = ''] = REQUEST.exec(words.join(' ')) ?? [];
  // The first takes "4/3" as 4 March, but "jan 13" as a month of 2013.
  const found = [GB, casual]
    .flatMap((reader) => reader.parse(text, parseISO(`${today}T12:00`)))
    .find((result) => result.text === text && namesOneDay(result));
  if (!found || NOT_A_DATE.test(text)) return undefined;
  const date: string = localDate(found.start.date());
  return isCalendarDate(date) ? { verb: verb === 'move' ? 'move' : 'go', date } : undefined;
}
