import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { parseISO } from 'date-fns/parseISO';
import type { Card } from './card';
import type { CardChange, Refusal } from './change';
import { newId } from './id';
import { isDay, type Day } from './week';

export const RULES = ['weekdays', 'weekly', 'fortnightly'] as const;
export type Rule = (typeof RULES)[number];

/** A card's part in a series. */
export interface Repeat {
  readonly series: string;
  readonly rule: Rule;
  /** The day that it stands for, wherever it has moved since. */
  readonly day: Day;
  /** How often its content has been applied to later cards. Undo goes by it. */
  readonly applied: number;
}

const RULE_NAMES: Record<Rule, string> = {
  weekdays: 'Every weekday',
  weekly: 'Every week',
  fortnightly: 'Every two weeks',
};
const DAYS_APART: Record<Rule, number> = { weekdays: 1, weekly: 7, fortnightly: 14 };
const PREFIX_CHARS = 28;
const FAMILY_CHARS = 13;

/** "Every week", or "Does not repeat" */
export function ruleName(rule: Rule | null | undefined): string {
  return rule ? RULE_NAMES[rule] : 'Does not repeat';
}

/** The day that an occurrence was made for. Undefined for any other card. */
export function madeFor(cardId: string): Day | undefined {
  const day = cardId.slice(PREFIX_CHARS).replace(/^(.{4})(..)/, '$1-$2-');
  return isDay(day) ? day : undefined;
}

/**
 * What a card shares with every series that has grown from it, and with their occurrences: the
 * start of their ids. It comes from the end of the first card's, which differs even in counted ids.
 */
function familyOf(cardId: string): string {
  if (madeFor(cardId)) return cardId.slice(0, FAMILY_CHARS);
  return `${cardId.slice(-8)}-${cardId.slice(-12, -8)}`;
}

/** Whether the card belongs to the series, or to one that it replaced or was replaced by. */
export function isInFamily(cardId: string, series: string): boolean {
  return series.startsWith(familyOf(cardId));
}

/** The id of a series that starts at this card. */
export function newSeries(cardId: string): string {
  return familyOf(cardId) + newId().slice(FAMILY_CHARS);
}

/** The series' id, ending in the day's eight digits. Its twin is `private.occurrence_id`. */
export function occurrenceId(series: string, day: Day): string {
  return series.slice(0, PREFIX_CHARS) + day.replaceAll('-', '');
}

/** Undefined for a card that the series did not make. */
export function occurrenceDay(series: string, cardId: string): Day | undefined {
  return cardId.startsWith(series.slice(0, PREFIX_CHARS)) ? madeFor(cardId) : undefined;
}

/** Whether the series has an occurrence on a later day. */
export function recursOn({ rule, day: from }: Repeat, day: Day): boolean {
  const days = differenceInCalendarDays(parseISO(day), parseISO(from));
  return days > 0 && days % DAYS_APART[rule] === 0;
}

export function isSameRepeat(a: Repeat | null, b: Repeat | null): boolean {
  return (['series', 'rule', 'day', 'applied'] as const).every((key) => a?.[key] === b?.[key]);
}

/** Whether another of `cards` belongs to the card's series, or to its family. */
export function hasOccurrenceAmong({ id, repeat }: Card, cards: readonly Card[]): boolean {
  if (!repeat) return false;
  const { series } = repeat;
  return cards.some(
    (card) => card.id !== id && (card.repeat?.series === series || isInFamily(card.id, series)),
  );
}

/**
 * What makes a card repeat by `rule` from its own day on, or stop. Choosing the same rule for a
 * card that has been moved starts again from its new day.
 */
export function repeatChanges(card: Card, rule: Rule | null): CardChange[] | Refusal {
  const { id: cardId, day, someday, repeat } = card;
  if (!rule) return repeat ? [{ kind: 'setRepeat', cardId, repeat: null }] : [];
  if (rule === repeat?.rule && (rule === 'weekdays' || someday || day === repeat.day)) return [];
  if (someday) return 'repeat_needs_day';
  const series = newSeries(cardId);
  return [{ kind: 'setRepeat', cardId, repeat: { series, rule, day, applied: 0 } }];
}
