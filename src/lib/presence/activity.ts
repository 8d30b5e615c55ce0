// What travels through the room, and the checks on it. Realtime neither says nor checks who sent
// a broadcast, so a report carries only ids and numbers; the names and titles come from the board.

import type { TextField } from '$lib/model/change';
import { isId } from '$lib/model/id';
import { LIMITS } from '$lib/model/limits';
import { isWeek, WEEKDAYS, type Week } from '$lib/model/week';

/** One tab's stay in the room, as Presence holds it. A tab that rejoins makes a new visit. */
export interface Visit {
  readonly id: string;
  readonly memberId: string;
  /** The week on show when the tab joined. Later weeks come as activity. */
  readonly week: Week | null;
}

/** The centre of a held card in board coordinates, which mean the same on every screen. */
export interface ReportedDrag {
  readonly cardId: string;
  /** The column's index, plus the fraction across it. */
  readonly x: number;
  /** The index among that column's cards, plus the fraction down that slot. */
  readonly y: number;
  /** Once let go: `placeKey` of where the card went, so that watchers know when it has landed. */
  readonly droppedAt?: string;
}

/** Everything that a tab is doing. It is always sent whole, so the next message heals a lost one. */
export interface Activity {
  readonly week: Week | null;
  readonly editing: string | null;
  readonly typing: { readonly cardId: string; readonly field: TextField } | null;
  readonly drag: ReportedDrag | null;
}

export interface Report extends Activity {
  readonly visitId: string;
  /** How long ago the member last did something in that tab. Clocks differ; durations do not. */
  readonly idleMs: number;
}

export function atRest(week: Week | null): Activity {
  return { week, editing: null, typing: null, drag: null };
}

export function hasMarkers({ editing, typing, drag }: Activity): boolean {
  return Boolean(editing ?? typing ?? drag);
}

export function placeKey(card: { day: string; position: string }): string {
  return `${card.day} ${card.position}`;
}

export function parseVisit(payload: unknown): Visit | null {
  const { id, memberId, week } = fieldsOf(payload);
  return isIdText(id) && isIdText(memberId) ? { id, memberId, week: parseWeek(week) } : null;
}

/** A part that makes no sense is left out, so that it cannot take the others with it. */
export function parseReport(payload: unknown): Report | null {
  const { visitId, idleMs, week, editing, typing, drag } = fieldsOf(payload);
  if (!isIdText(visitId) || !isBetween(idleMs, 0, Number.MAX_SAFE_INTEGER)) return null;
  return {
    visitId,
    idleMs,
    week: parseWeek(week),
    editing: isIdText(editing) ? editing : null,
    typing: parseTyping(typing),
    drag: parseDrag(drag),
  };
}

function parseWeek(week: unknown): Week | null {
  return typeof week === 'string' && isWeek(week) ? week : null;
}

function parseTyping(typing: unknown): Activity['typing'] {
  const { cardId, field } = fieldsOf(typing);
  const isField = typeof field === 'string' && /^(title|description|item:.{1,64})$/.test(field);
  return isIdText(cardId) && isField ? { cardId, field: field as TextField } : null;
}

function parseDrag(drag: unknown): ReportedDrag | null {
  const { cardId, x, y, droppedAt } = fieldsOf(drag);
  // A card can be held some way outside the board.
  const reach = LIMITS.cardsPerDay * 2;
  if (!isIdText(cardId) || !isBetween(y, -reach, reach)) return null;
  if (!isBetween(x, -WEEKDAYS.length, WEEKDAYS.length * 2)) return null;
  return typeof droppedAt === 'string' ? { cardId, x, y, droppedAt } : { cardId, x, y };
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value ? (value as Record<string, unknown>) : {};
}

function isIdText(value: unknown): value is string {
  return typeof value === 'string' && isId(value);
}

function isBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && value >= least && value <= most;
}
