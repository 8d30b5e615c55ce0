import { generateKeyBetween, generateNKeysBetween } from 'fractional-indexing';
import type { Card } from './card';
import type { CardChange } from './change';
import { destination, placeOf } from './place';

/** Compares by code unit, as the database's `collate "C"` does. */
function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Open cards before done ones, then by position. The id settles a tie the same way everywhere. */
export function compareCards(a: Card, b: Card): number {
  return (
    Number(a.done) - Number(b.done) ||
    compareText(a.position, b.position) ||
    compareText(a.id, b.id)
  );
}

/** Whether the key is one that `fractional-indexing` could have made. It throws on any other. */
export function isPosition(key: string): boolean {
  try {
    generateKeyBetween(key, null);
    return /^[0-9A-Za-z]{2,2000}$/.test(key);
  } catch {
    return false;
  }
}

function positionsOf(cards: readonly Card[]): string[] {
  return cards.map((card) => card.position).sort(compareText);
}

interface Placement {
  readonly position: string;
  /** Moves that part neighbours which share a position. Almost always empty. */
  readonly shifts: CardChange[];
}

/**
 * A position for a card that enters the ordered `cards`, which lack it, at `index`.
 * An open card stays among the open ones, and a `done` card among the done ones.
 */
export function placeAt(
  cards: readonly Card[],
  index: number,
  done = cards.every((card) => card.done),
): Placement {
  const isPeer = (card: Card): boolean => card.done === done;
  const split = Math.max(0, index);
  const lower = cards.slice(0, split).findLast(isPeer)?.position ?? null;
  const tied = cards.slice(split).filter((card) => isPeer(card) && card.position === lower);
  // The other group's positions count too, so that a reopened card never ties with this one.
  const upper = positionsOf(cards).find((position) => lower === null || position > lower) ?? null;

  const position = generateKeyBetween(lower, upper);
  let previous = position;
  const shifts = tied.map((card): CardChange => {
    previous = generateKeyBetween(previous, upper);
    const stay = destination(placeOf(card), card.day);
    return { kind: 'moveCard', cardId: card.id, ...stay, position: previous };
  });
  return { position, shifts };
}

/** Ascending positions for `count` cards that go after all of `cards`. */
export function positionsAtEnd(cards: readonly Card[], count: number): string[] {
  return generateNKeysBetween(positionsOf(cards).at(-1) ?? null, null, count);
}
