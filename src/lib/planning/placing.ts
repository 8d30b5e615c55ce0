import type { Card } from '$lib/model/card';
import type { CardChange } from '$lib/model/change';
import { placeAt, positionsAtEnd } from '$lib/model/order';

interface Placing {
  /** One for each arrival, in order. */
  readonly positions: string[];
  /** Moves that part tied neighbours. They go before the arrivals' own changes. */
  readonly shifts: CardChange[];
}

/** Where cards go that arrive in a column together: at `index`, or else last. */
export function place(
  column: readonly Card[],
  arrivals: readonly { readonly done?: boolean }[],
  index?: number,
): Placing {
  if (index === undefined)
    return { positions: positionsAtEnd(column, arrivals.length), shifts: [] };

  const placing: Placing = { positions: [], shifts: [] };
  let cards = column;
  arrivals.forEach(({ done = false }, order) => {
    const { position, shifts } = placeAt(cards, index + order, done);
    placing.positions.push(position);
    placing.shifts.push(...shifts);
    // The next arrival needs only this one's position to go after it.
    cards = cards
      .map((card) => ({ ...card, ...shifts.find(({ cardId }) => cardId === card.id) }))
      .toSpliced(index + order, 0, { done, position } as Card);
  });
  return placing;
}
