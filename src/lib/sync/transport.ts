import type { Card } from '$lib/model/card';
import type { Change } from '$lib/model/change';
import type { Week } from '$lib/model/week';
import type { Channel, ChannelListener } from './supabase/channel';
import type { Loaded, Outcome, Pulled } from './rows';

/** A change as it is sent. The database keeps a receipt under its id. */
export type SentChange = Change & { readonly id: string };

/** Hears what teammates do. Events may be lost, late or repeated. */
export interface Listener {
  /** Events flow from now on. Earlier ones are not replayed. */
  flowing(): void;
  stopped(): void;
  card(card: Card): void;
  /** Something changed that only a pull can describe, such as a member. */
  outdated(): void;
  signedOut(): void;
}

/** The engine's way to the database. A request that gets no answer rejects. */
export interface Transport {
  apply(changes: readonly SentChange[]): Promise<Outcome[]>;
  pull(since: number, epoch: string): Promise<Pulled | 'reset'>;
  /** The team as it stands, with no cards. */
  open(): Promise<Pulled>;
  loadWeeks(weeks: readonly Week[]): Promise<Loaded>;
  loadSomeday(): Promise<Loaded>;
  loadCard(id: string): Promise<Card | undefined>;
  listen(listener: Listener): () => void;
}

/** The way to the teammates who are here now. */
export interface RoomTransport {
  channel(topic: string, listener: ChannelListener): Channel;
  /** Says that a visit goes on, and answers with those that have gone silent. Never rejects. */
  checkIn(visitId: string): Promise<string[] | undefined>;
}

/** The answer to any request once its member is off the team. */
export class Removed extends Error {}
