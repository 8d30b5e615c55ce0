import type { Card } from '$lib/model/card';
import { occurrenceDay } from '$lib/model/repeat';

/** The card at which a series was stopped no longer names it, but the earlier ones still do. */
function isStoppedAtDeletedCard(series: string, cards: readonly Card[]): boolean {
  const [latest] = cards
    .filter(({ id, deleted, untouched }) => occurrenceDay(series, id) && !(deleted && untouched))
    .sort((a, b) => b.id.localeCompare(a.id));
  return latest !== undefined && latest.deleted && !latest.repeat;
}

/** The cards for a file. Without the deleted ones, it must not pass a stopped series for running. */
export function liveCards(cards: readonly Card[]): Card[] {
  const allSeries = new Set(cards.flatMap(({ repeat }) => repeat?.series ?? []));
  const stopped = [...allSeries].filter((series) => isStoppedAtDeletedCard(series, cards));
  return cards
    .filter((card) => !card.deleted)
    .map((card) =>
      stopped.includes(card.repeat?.series ?? '') ? { ...card, repeat: null } : card,
    );
}
