import { addDays, parseISO } from 'date-fns';
import {
  addWeeks,
  formatDate,
  formatWeek,
  isCalendarDate,
  isDay,
  localDate,
  nearestDay,
  weekdayName,
  weekOf,
  type CalendarDate,
  type Day,
  type Week,
} from '$lib/model/week';
import { ORDERS, readSpelling, type DateParts, type Order, type Spelling } from './date-spelling';
import type { Questions } from './questions';
import { quote, type LeftOut } from './row';

/** `written` is the date in the file, which stays the same wherever an answer then puts the card. */
type DayReading =
  { readonly day: Day; readonly written: string } | Pick<LeftOut, 'reason' | 'waits'>;

export interface Calendar {
  readonly today: CalendarDate;
  /** The week on show. */
  readonly week: Week;
}

const ORDER_NAMES = { dmy: 'Day first', mdy: 'Month first', ymd: 'Year first' } as const;
const LEAVE_OUT = { value: 'leave', label: 'Leave them out' } as const;

function toIso({ month, day }: DateParts, year: number): string {
  return `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}

/** Turns one file's date cells into days, asking wherever the file does not settle it. */
export class DayReader {
  readonly #spellings: ReadonlyMap<string, Spelling>;
  /** The orders that fit every date in the file: one 25/11 settles each 03/04. */
  readonly #orders: readonly Order[];
  readonly #readings = new Map<string, DayReading>();
  readonly #calendar: Calendar;
  readonly #questions: Questions;

  constructor(cells: readonly string[], calendar: Calendar, questions: Questions) {
    this.#calendar = calendar;
    this.#questions = questions;
    this.#spellings = new Map([...new Set(cells)].map((cell) => [cell, readSpelling(cell)]));
    const spellings = [...this.#spellings.values()];
    const fitting = ORDERS.filter((order) =>
      spellings.every((spelling) => spelling.kind !== 'numbers' || spelling.readings.has(order)),
    );
    this.#orders = fitting.length > 0 ? fitting : ORDERS;
  }

  read(cell: string): DayReading {
    const reading = this.#readings.get(cell) ?? this.#readAnew(cell);
    this.#readings.set(cell, reading);
    return reading;
  }

  #readAnew(cell: string): DayReading {
    if (cell === '') return this.#undated();
    const spelling = this.#spellings.get(cell);
    switch (spelling?.kind) {
      case 'plain':
        return this.#place(this.#withYear(spelling.parts, cell), cell);
      case 'weekday':
        return this.#place(this.#inWeek(spelling.index, cell), cell);
      case 'numbers': {
        const parts = this.#inOrder(spelling.readings, cell);
        if (parts) return this.#place(this.#withYear(parts, cell), cell);
        const waits = this.#questions.answerTo('order') === undefined;
        return { reason: `${quote(cell)} can be read in more than one way.`, waits };
      }
      default:
        return { reason: `${quote(cell)} is not a date. Write it like ${this.#calendar.week}.` };
    }
  }

  #undated(): DayReading {
    const day = nearestDay(this.#calendar.today);
    const answer = this.#questions.ask('undated', () => ({
      text: 'Some rows have no day. Where do they go?',
      options: [LEAVE_OUT, { value: 'today', label: `${weekdayName(day)} ${formatDate(day)}` }],
      assumed: LEAVE_OUT.value,
    }));
    return answer === 'today' ? { day, written: '' } : { reason: 'It has no day.' };
  }

  #inOrder(readings: ReadonlyMap<Order, DateParts>, cell: string): DateParts | undefined {
    const open = [...readings].filter(([order]) => this.#orders.includes(order));
    const meanings = new Set(open.map(([, parts]) => toIso(parts, parts.year ?? 0)));
    if (meanings.size === 1) return open[0]?.[1];
    const answer = this.#questions.ask('order', () => ({
      text: `Which date is ${quote(cell)}?`,
      options: open.map(([order, parts]) => {
        const date = formatDate(toIso(parts, 2000) as CalendarDate);
        return { value: order, label: `${ORDER_NAMES[order]}: ${date} ${parts.year ?? ''}`.trim() };
      }),
    }));
    return readings.get(answer as Order);
  }

  #withYear(parts: DateParts, cell: string): string {
    if (parts.year !== undefined) return toIso(parts, parts.year);
    const { today } = this.#calendar;
    const years = [-1, 0, 1].map((step) => Number(today.slice(0, 4)) + step);
    const answer = this.#questions.ask('year', () => ({
      text: `Dates such as ${quote(cell)} have no year. Which is meant?`,
      options: [
        { value: 'nearest', label: 'The nearest to today' },
        ...years.map((year) => ({ value: String(year), label: String(year) })),
      ],
      assumed: 'nearest',
    }));
    if (answer !== 'nearest') return toIso(parts, Number(answer));
    const distance = (date: string): number => Math.abs(Date.parse(date) - Date.parse(today));
    return years
      .map((year) => toIso(parts, year))
      .reduce((best, date) => (distance(date) < distance(best) ? date : best));
  }

  #inWeek(index: number, cell: string): string {
    const { week, today } = this.#calendar;
    const monday = this.#questions.ask('week', () => ({
      text: `Days such as ${quote(cell)} have no date. Which week is meant?`,
      options: [-1, 0, 1]
        .map((step) => addWeeks(week, step))
        .map((value) => ({ value, label: formatWeek(value, today) })),
      assumed: week,
    }));
    return localDate(addDays(parseISO(monday ?? week), index));
  }

  #place(date: string, cell: string): DayReading {
    if (!isCalendarDate(date)) return { reason: `${quote(cell)} is not a day on the calendar.` };
    if (isDay(date)) return { day: date, written: date };
    const answer = this.#questions.ask('weekend', () => ({
      text: `Some dates, such as ${quote(cell)}, are on a weekend. Where do they go?`,
      options: [
        LEAVE_OUT,
        { value: 'friday', label: 'The Friday before' },
        { value: 'monday', label: 'The Monday after' },
      ],
      assumed: LEAVE_OUT.value,
    }));
    if (answer === 'friday') return { day: nearestDay(date), written: date };
    if (answer === 'monday') return { day: addWeeks(weekOf(date), 1), written: date };
    return { reason: `${quote(cell)} is on a weekend.` };
  }
}
