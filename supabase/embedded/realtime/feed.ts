import type { PGlite } from '@electric-sql/pglite';
import { setTimeout } from 'node:timers/promises';
import { logFailure } from '../safe-log';
import type { Queue } from '../queue';
import { canFilter, filterOf, names, wants, type Binding } from './bindings';
import {
  checkVisibility,
  discardChanges,
  NOTIFY_CHANNEL,
  startCapture,
  takeChanges,
  type RowChange,
  type Table,
} from './capture';
import { describeChange, keyOf, mayRead } from './events';
import type { Fields } from './frames';
import type { Meter } from './quotas';
import type { Claims } from './tokens';

const BATCH_SIZE = 100;

/** How long the real service waits before its next look at the log, by what the last one found. */
const POLL_MS = { delivered: 0, unwanted: 175, nothing: 500 };

type Found = keyof typeof POLL_MS;

export interface Subscriber {
  readonly claims: Claims;
  readonly bindings: readonly Binding[];
  readonly isOpen: boolean;
  push(event: string, payload: Fields): void;
}

/** `postgres_changes`: hands each committed change to the subscribers who may see its row. */
export class Feed {
  #db: PGlite;
  #queue: Queue;
  #meter: Meter;
  #tables: Table[] = [];
  #subscribers = new Set<Subscriber>();
  #isPolled: boolean;
  /** Whether changes may be waiting. */
  #isDue = false;

  /** Unless `isPolled`, each change goes out as soon as it commits. */
  constructor(db: PGlite, queue: Queue, meter: Meter, isPolled: boolean) {
    this.#db = db;
    this.#queue = queue;
    this.#meter = meter;
    this.#isPolled = isPolled;
  }

  async start(): Promise<void> {
    this.#tables = await startCapture(this.#db);
    await this.#db.listen(NOTIFY_CHANNEL, () => this.#wake());
    if (this.#isPolled) void this.#poll();
  }

  /** Resolves to the reason for a refusal, or to null once changes flow. Nothing is replayed. */
  async subscribe(subscriber: Subscriber): Promise<string | null> {
    for (const binding of subscriber.bindings) {
      if (binding.filter && !filterOf(binding)) return 'The embedded relay knows only lte filters.';
      if (!this.#tables.some((table) => names(binding, table) && canFilter(binding, table))) {
        return 'Unable to subscribe to changes with given parameters. Please check Realtime is enabled for the given connect parameters.';
      }
    }
    await this.#queue.run(async () => {
      while (!this.#isPolled && this.#isDue) await this.#deliverBatch();
      if (subscriber.isOpen) this.#subscribers.add(subscriber);
    });
    return null;
  }

  unsubscribe(subscriber: Subscriber): void {
    this.#subscribers.delete(subscriber);
  }

  #wake(): void {
    const wasDue = this.#isDue;
    this.#isDue = true;
    if (!wasDue && !this.#isPolled) void this.#look();
  }

  async #poll(): Promise<void> {
    while (!this.#db.closed) {
      const found = this.#isDue ? await this.#look() : 'nothing';
      await setTimeout(POLL_MS[found], undefined, { ref: false });
    }
  }

  #look(): Promise<Found> {
    return this.#queue
      .run(() => this.#deliverBatch())
      .catch((error) => {
        logFailure('realtime', error);
        return 'nothing';
      });
  }

  async #deliverBatch(): Promise<Found> {
    this.#isDue = false;
    if (this.#db.closed) return 'nothing';
    if (this.#subscribers.size === 0 || this.#meter.isOver) {
      await discardChanges(this.#db);
      return 'unwanted';
    }
    const changes = await takeChanges(this.#db, BATCH_SIZE);
    if (changes.length === BATCH_SIZE) this.#wake();
    const audiences = new Map<RowChange, Subscriber[]>();
    for (const table of this.#tables) {
      const own = changes.filter((change) => change.tableId === table.id);
      for (const [change, audience] of await this.#audiences(table, own)) {
        audiences.set(change, audience);
      }
    }
    for (const change of changes) this.#send(change, audiences.get(change) ?? []);
    if (changes.length === 0) return 'nothing';
    // The real service reads a whole transaction at once, so the rest of one does not wait.
    const isWanted = [...audiences.values()].some((audience) => audience.length > 0);
    return isWanted || this.#isDue ? 'delivered' : 'unwanted';
  }

  async #audiences(table: Table, changes: RowChange[]): Promise<[RowChange, Subscriber[]][]> {
    if (changes.length === 0) return [];
    const listeners = [...this.#subscribers].filter(({ bindings }) =>
      bindings.some((binding) => names(binding, table)),
    );
    const checked = listeners.filter(({ claims }) => mayRead(table, claims.role));
    const keys = changes.map((change) => keyOf(table, change.record ?? change.old));
    const viewers = checked.map(({ claims }) => claims);
    const answers = await checkVisibility(this.#db, table, keys, viewers);
    const visibility = new Map(checked.map((listener, at) => [listener, answers[at] ?? []]));

    return changes.map((change, at) => [
      change,
      listeners.filter((listener) => {
        if (!listener.bindings.some((binding) => wants(binding, table, change))) return false;
        // A role with no grant is not checked: it is sent an error in place of the row.
        const visible = visibility.get(listener);
        return change.type === 'DELETE' || !visible || visible[at];
      }),
    ]);
  }

  #send(change: RowChange, audience: Subscriber[]): void {
    const table = this.#tables.find(({ id }) => id === change.tableId);
    if (!table) return;
    const byRole = new Map<string, Fields>();
    for (const subscriber of audience) {
      const ids = subscriber.bindings
        .filter((binding) => wants(binding, table, change))
        .map(({ id }) => id);
      const { role } = subscriber.claims;
      if (!byRole.has(role)) byRole.set(role, describeChange(table, change, role));
      subscriber.push('postgres_changes', { ids, data: byRole.get(role) });
      this.#meter.add(1);
    }
  }
}
