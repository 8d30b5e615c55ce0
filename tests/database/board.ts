import { randomUUID } from 'node:crypto';
import type { Refusal } from '../../src/lib/model/change';
import type { TableRow } from '../../src/lib/sync/rows';
import type { Session } from './session';

export type CardRow = TableRow<'cards'>;
export type MemberRow = TableRow<'members'>;

export interface Outcome {
  id: string;
  refusal: Refusal | null;
  cards: CardRow[];
}

export interface BoardState {
  me: string;
  head: number;
  epoch: string;
  team: { name: string; room: string };
  members: MemberRow[];
  weeks: string[];
  cards: CardRow[];
}

export const MONDAY = '2031-03-03';
export const TUESDAY = '2031-03-04';
export const NEXT_MONDAY = '2031-03-10';

/** A member at the board. Changes are loosely typed, so that tests can send malformed ones. */
export class Teammate {
  private constructor(
    private readonly db: Session,
    readonly userId: string,
    readonly memberId: string,
  ) {}

  static async join(db: Session, email = `${randomUUID()}@example.com`): Promise<Teammate> {
    const { userId, memberId } = await db.addMember(email);
    return new Teammate(db, userId, memberId);
  }

  call<T = unknown>(fn: string, args?: Record<string, unknown>): Promise<T> {
    return this.db.call<T>(this.userId, fn, args);
  }

  open(args: { week?: string; today?: string } = {}): Promise<BoardState> {
    return this.call('open_board', args);
  }

  /** Sends one batch. A change without an id gets a new one. */
  send(...changes: object[]): Promise<Outcome[]> {
    return this.call('apply_changes', {
      changes: changes.map((change) => ({ id: randomUUID(), ...change })),
    });
  }

  async refusals(...changes: object[]): Promise<(Refusal | null)[]> {
    return (await this.send(...changes)).map(({ refusal }) => refusal);
  }

  /** Sends changes to one card, all of which must be accepted, and returns the card. */
  async change(cardId: string, ...changes: object[]): Promise<CardRow> {
    const outcomes = await this.send(...changes.map((change) => ({ ...change, cardId })));
    const refused = outcomes.find(({ refusal }) => refusal);
    if (refused) throw new Error(`Refused with ${refused.refusal}`);
    return outcomes.at(-1)?.cards[0] as CardRow;
  }

  add(fields: object = {}): Promise<CardRow> {
    return this.change(randomUUID(), newCard(fields));
  }

  history(cardId: string): Promise<{ kind: string; member_id: string; detail: object }[]> {
    return this.db.queryAs(
      this.userId,
      'select kind, member_id, detail from card_events where card_id = $1 order by id',
      [cardId],
    );
  }
}

export function newCard(fields: object = {}): { kind: 'addCard'; cardId: string } {
  const card = { cardId: randomUUID(), day: MONDAY, position: 'a0', title: 'Draft' };
  return { kind: 'addCard', ...card, ...fields };
}

export function items(count: number): { id: string; text: string; done: boolean }[] {
  return Array.from({ length: count }, (_, n) => ({ id: `i${n}`, text: `Step ${n}`, done: false }));
}

/** Puts cards straight into the table, quicker than sending them. */
export async function fillDay(db: Session, day: string, count: number): Promise<void> {
  await db.query(
    `insert into cards (id, day, position, title)
     select gen_random_uuid(), $1, 'a0', 'Filler' from generate_series(1, $2)`,
    [day, count],
  );
}
