import type { Card } from '$lib/model/card';
import { addWeeks, isWeek, type Week } from '$lib/model/week';
import { Replica } from './replica';
import type { Pulled, Snapshot } from './rows';
import type { Transport } from './transport';

/** Weeks this close to the one in view are loaded ahead, and those within twice that are kept. */
const NEAR_WEEKS = 1;

interface FollowerWatcher {
  /** These confirmed cards, or the weeks held, are different now. */
  touched(cardIds: Iterable<string>): void;
  /** These rows, already taken, tell of changes made since the board last heard. */
  news(cards: Card[]): void;
  team(pulled: Pulled): void;
  /** Whether a card must not be forgotten. */
  needs(cardId: string): boolean;
}

function around(week: Week, reach: number): Week[] {
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return offsets.map((offset) => addWeeks(week, offset)).filter(isWeek);
}

/** Keeps a replica in step with the database, for the weeks that the member is looking at. */
export class Follower {
  readonly #watcher: FollowerWatcher;
  /** A reset replaces it. A reply is only ever given to the replica that asked for it. */
  #replica: Replica;
  #viewed: Week | undefined;
  #lastLoadedCard: string | undefined;
  readonly #loading = new Map<Week, Promise<void>>();

  constructor(snapshot: Snapshot, watcher: FollowerWatcher) {
    this.#watcher = watcher;
    this.#replica = new Replica(snapshot.head, snapshot.epoch);
    this.#replica.hold(snapshot.weeks, snapshot);
  }

  get replica(): Replica {
    return this.#replica;
  }

  /** The weeks that should be held. */
  get wanted(): Week[] {
    return this.#viewed ? around(this.#viewed, NEAR_WEEKS) : [];
  }

  view(week: Week): void {
    this.#viewed = week;
    const kept = around(week, 2 * NEAR_WEEKS);
    for (const held of this.#replica.weeks) if (!kept.includes(held)) this.#replica.release(held);
    this.#prune();
  }

  take(cards: readonly Card[]): void {
    const news = cards.filter((card) => this.#replica.take(card));
    if (news.length === 0) return;
    this.#watcher.touched(news.map((card) => card.id));
    this.#watcher.news(news);
  }

  /** Takes the row of an event. */
  hear(card: Card): void {
    if (card.rev <= this.#replica.cursor) return;
    this.take([card]);
    this.#replica.hear(card.rev);
  }

  /** Brings the replica up to date. Only one call may run at a time. */
  async pull(transport: Transport): Promise<void> {
    const pulled = await transport.pull(this.#replica.cursor, this.#replica.epoch);
    if (pulled === 'reset') {
      await this.#reset(transport);
      return this.pull(transport);
    }
    this.take(pulled.cards.filter((card) => card.rev > this.#replica.cursor));
    this.#replica.advance(pulled.head);
    this.#watcher.team(pulled);
    this.#prune();
  }

  async loadWeeks(transport: Transport, weeks: readonly Week[]): Promise<void> {
    const lacking = weeks.filter((week) => !this.#replica.weeks.has(week));
    const unasked = lacking.filter((week) => !this.#loading.has(week));
    if (unasked.length > 0) {
      const loading = this.#load(transport, unasked);
      for (const week of unasked) this.#loading.set(week, loading);
    }
    await Promise.all(lacking.map((week) => this.#loading.get(week)));
  }

  async loadCard(transport: Transport, id: string): Promise<void> {
    this.#lastLoadedCard = id;
    const replica = this.#replica;
    const card = await transport.loadCard(id);
    if (replica !== this.#replica) return this.loadCard(transport, id);
    if (card && replica.take(card)) this.#watcher.touched([id]);
  }

  async #load(transport: Transport, weeks: readonly Week[]): Promise<void> {
    const replica = this.#replica;
    const loaded = await transport.loadWeeks(weeks).finally(() => {
      for (const week of weeks) this.#loading.delete(week);
    });
    if (replica !== this.#replica) return this.loadWeeks(transport, weeks);
    if (loaded.epoch !== replica.epoch) throw new Error('The board was restored from a backup');
    this.#watcher.touched(replica.hold(weeks, loaded));
  }

  /** Starts afresh. The old cards stay on show until the new ones are all here. */
  async #reset(transport: Transport): Promise<void> {
    const opened = await transport.open();
    const weeks = this.#viewed ? this.wanted : [...this.#replica.weeks];
    const loaded = await transport.loadWeeks(weeks);
    const old = this.#replica;
    // If a second restore came between the two replies, the pull that follows resets again.
    this.#replica = new Replica(opened.head, opened.epoch);
    this.#watcher.touched([...old.cards.keys(), ...this.#replica.hold(weeks, loaded)]);
    this.#watcher.team(opened);
  }

  #prune(): void {
    const isNeeded = (id: string): boolean =>
      id === this.#lastLoadedCard || this.#watcher.needs(id);
    this.#watcher.touched(this.#loading.size > 0 ? [] : this.#replica.prune(isNeeded));
  }
}
