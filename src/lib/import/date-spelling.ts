import { fold } from '$lib/model/fold';

export const ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type Order = (typeof ORDERS)[number];

export interface DateParts {
  readonly year: number | undefined;
  readonly month: number;
  readonly day: number;
}

/** What the text in a date cell could mean. */
export type Spelling =
  | { readonly kind: 'plain'; readonly parts: DateParts }
  /** Numbers alone, such as 03/04: a reading for each order that gives a possible date. */
  | { readonly kind: 'numbers'; readonly readings: ReadonlyMap<Order, DateParts> }
  /** "Tuesday"; 0 is Monday. */
  | { readonly kind: 'weekday'; readonly index: number }
  | { readonly kind: 'unknown' };

const LANGUAGES = ['en', 'de', 'fr', 'es', 'pt', 'it', 'nl', 'sv', 'da', 'pl'];
const TIME = /(?:t|\b)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\b\.?)?.*$/;
const FILLER = /^(?:st|nd|rd|th|er|of|the|at|de|den|le|feira|年|月|日|년|월|일)$/;
/** In "9 to 13 Nov", 13 is no year. */
const RANGE = /\d\s*(?:[-–—/]|to)\s*\d/;
const SPREADSHEET_DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

function namesIn(options: Intl.DateTimeFormatOptions, dates: Date[]): string[][] {
  return LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, options);
    return dates.map((date) => fold(format.format(date)));
  });
}

// 1 January 2024 was a Monday.
const MONTH_NAMES = namesIn(
  { month: 'long' },
  Array.from({ length: 12 }, (_, month) => new Date(2024, month, 1)),
);
const WEEKDAY_NAMES = namesIn(
  { weekday: 'long' },
  Array.from({ length: 7 }, (_, day) => new Date(2024, 0, 1 + day)),
);

/** The index of the name that `word` abbreviates, in the first language where just one fits. */
function findName(languages: string[][], word: string, shortest: number): number | undefined {
  if (word.length < shortest) return undefined;
  const fits = (name: string): boolean => name.startsWith(word);
  return languages.find((names) => names.filter(fits).length === 1)?.findIndex(fits);
}

function toParts(
  year: string | undefined,
  month: string | number,
  day = '',
): DateParts | undefined {
  if ((year && year.length !== 2 && year.length !== 4) || day.length > 2) return undefined;
  const parts = {
    year: year ? Number(year) + (year.length === 2 ? 2000 : 0) : undefined,
    month: Number(month),
    day: Number(day),
  };
  const possible = parts.month >= 1 && parts.month <= 12 && parts.day >= 1 && parts.day <= 31;
  return possible ? parts : undefined;
}

function plain(parts: DateParts | undefined): Spelling {
  return parts ? { kind: 'plain', parts } : { kind: 'unknown' };
}

/** A spreadsheet that has lost a cell's format shows its count of days instead. */
function readSerial(days: number): Spelling {
  const date = new Date(SPREADSHEET_DAY_ZERO + days * DAY_MS);
  return plain({
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
  });
}

function readNumbers([first = '', second = '', third]: string[], text: string): Spelling {
  if (first.length === 4) return plain(toParts(first, second, third));
  if (text.includes('月'))
    return plain(third ? toParts(first, second, third) : toParts(undefined, first, second));
  const readings = [
    ['dmy', toParts(third, second, first)],
    ['mdy', toParts(third, first, second)],
    // A short year comes first only in the shortened ISO form.
    ['ymd', /^\d\d-\d\d-\d\d$/.test(text) ? toParts(first, second, third) : undefined],
  ] as const;
  const possible = readings.flatMap(([order, parts]) => (parts ? [[order, parts] as const] : []));
  return possible.length > 0 ? { kind: 'numbers', readings: new Map(possible) } : plain(undefined);
}

/** A time of day and its zone are dropped: the day is the one that is written. */
export function readSpelling(cell: string): Spelling {
  const text = fold(cell.slice(0, 80)).normalize('NFC').replace(TIME, '').replace(/^'/, '').trim();
  const compact = /^(2\d{3})(\d\d)(\d\d)(?:t\d+z?)?$/.exec(text);
  if (compact) return plain(toParts(compact[1], compact[2] ?? '', compact[3]));
  if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) return readSerial(parseInt(text));

  const numbers = text.match(/\d+/g) ?? [];
  const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.test(word));
  if (numbers.length === 0) {
    const index = words.length === 1 ? findName(WEEKDAY_NAMES, words[0] ?? '', 2) : undefined;
    return index === undefined ? plain(undefined) : { kind: 'weekday', index };
  }

  // The month is the last word, since "mar" in "mar. 3 nov." is a Tuesday.
  const month = numbers.length < 3 ? findName(MONTH_NAMES, words.at(-1) ?? '', 3) : undefined;
  const others = month === undefined ? words : words.slice(0, -1);
  if (numbers.length > 3 || others.some((word) => findName(WEEKDAY_NAMES, word, 2) === undefined)) {
    return plain(undefined);
  }
  if (month === undefined) return readNumbers(numbers, text);
  if (RANGE.test(text)) return plain(undefined);
  const [day, year] = numbers[0]?.length === 4 ? [numbers[1], numbers[0]] : numbers;
  return plain(toParts(year, month + 1, day));
}
