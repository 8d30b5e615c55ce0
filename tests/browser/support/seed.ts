import { generateKeyBetween } from 'fractional-indexing';
import { randomUUID } from 'node:crypto';
import type { Card } from '../../../src/lib/model/card';
import { CHANGES_PER_CALL } from '../../../src/lib/model/limits';
import type { Client } from '../../support/tack';

export type SeedCard = Partial<Omit<Card, 'day'>> & { title: string; day: string };

/** Returns a function that saves cards as this client's member, each below the last on its day. */
export function seeder(client: Client): (cards: SeedCard[]) => Promise<string[]> {
  const lastPositions = new Map<string, string>();

  return async (cards) => {
    const ids: string[] = [];
    const changes = cards.flatMap(({ id: cardId = randomUUID(), deleted, ...card }) => {
      const position = card.position ?? generateKeyBetween(lastPositions.get(card.day), null);
      if (!card.position) lastPositions.set(card.day, position);
      ids.push(cardId);
      const add = { ...card, id: randomUUID(), kind: 'addCard', cardId, position };
      return deleted ? [add, { id: randomUUID(), kind: 'deleteCard', cardId }] : [add];
    });

    while (changes.length > 0) {
      const batch = changes.splice(0, CHANGES_PER_CALL);
      const { data } = await client.rpc('apply_changes', { changes: batch }).throwOnError();
      const refused = (data as { refusal: string | null }[]).find(({ refusal }) => refusal);
      if (refused) throw new Error(`A seeded card was refused: ${refused.refusal}`);
    }
    return ids;
  };
}
