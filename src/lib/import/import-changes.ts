import type { Card } from '$lib/model/card';
import type { CardChange } from '$lib/model/change';
import { newId } from '$lib/model/id';
import { positionsAtEnd } from '$lib/model/order';
import type { Day } from '$lib/model/week';
import type { Candidate } from './candidates';
import type { Review } from './review';

function byDay<T extends { readonly day: Day }>(items: readonly T[]): Map<Day, T[]> {
  const days = new Map<Day, T[]>();
  for (const item of items) {
    if (!days.get(item.day)?.push(item)) days.set(item.day, [item]);
  }
  return days;
}

function addCard(candidate: Candidate, position: string): CardChange {
  const { id: cardId, day, title, description, label, assigneeId, done } = candidate;
  const checklist = candidate.checklist.map((item) => ({
    id: newId(),
    text: item.title,
    done: item.done,
  }));
  return {
    kind: 'addCard',
    cardId,
    day,
    position,
    title,
    description,
    label,
    assigneeId,
    checklist,
    done,
  };
}

/** New cards go below those that each day already has, in the order of the file. */
export function importChanges({ added, restored }: Review, cards: readonly Card[]): CardChange[] {
  const existing = byDay(cards);
  const additions = [...byDay(added)].flatMap(([day, candidates]) => {
    const positions = positionsAtEnd(existing.get(day) ?? [], candidates.length);
    return candidates.map((candidate, index) => addCard(candidate, positions[index] as string));
  });
  return [
    ...restored.map(({ id }) => ({ kind: 'restoreCard', cardId: id }) as const),
    ...additions,
  ];
}
