import type { PGlite } from '@electric-sql/pglite';
import { logFailure } from '../safe-log';
import type { Queue } from '../queue';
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

/** One `.on('postgres_changes', …)` of a client. */
export interface Binding extends Fields {
  id: number;
}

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
  #isAwake = false;

  constructor(db: PGlite, queue: Queue, meter: Meter) {
    this.#db = db;
    this.#queue = queue;
    this.#meter = meter;
  }

  async start(): Promise<void> {
    this.#tables = await startCapture(this.#db);
    await this.#db.listen(NOTIFY_CHANNEL, () => this.#wake());
  }

  /** Resolves to the reason for a refusal, or to null once changes flow. Nothing is replayed. */
  async subscribe(subscriber: Subscriber): Promise<string | null> {
    for (const binding of subscriber.bindings) {
      if (binding.filter) return 'The embedded relay does not support filters.';
      if (!this.#tables.some((table) => names(binding, table))) {
        return 'Unable to subscribe to changes with given parameters. Please check Realtime is enabled for the given connect parameters.';
      }
    }
    await this.#queue.run(async () => {
      while (await this.#deliverBatch());
      if (subscriber.isOpen) this.#subscribers.add(subscriber);
    });
    return null;
  }

  unsubscribe(subscriber: Subscriber): void {
    this.#subscribers.delete(subscriber);
  }

  #wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    this.#queue
      .run(async () => {
        this.#isAwake = false;
        if (await this.#deliverBatch()) this.#wake();
      })
      .catch((error) => logFailure('realtime', error));
  }

  /** Returns whether more changes may be waiting. */
  async #deliverBatch(): Promise<boolean> {
    if (this.#db.closed) return false;
    if (this.#subscribers.size === 0 || this.#meter.isOver) {
      await discardChanges(this.#db);
      return false;
    }
    const changes = await takeChanges(this.#db, BATCH_SIZE);
    const audiences = new Map<RowChange, Subscriber[]>();
    for (const table of this.#tables) {
      const own = changes.filter((change) => change.tableId === table.id);
      for (const [change, audience] of await this.#audiences(table, own)) {
        audiences.set(change, audience);
      }
    }
    for (const change of changes) this.#send(change, audiences.get(change) ?? []);
    return changes.length === BATCH_SIZE;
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
        .filter((binding) => names(binding, table) && wants(binding, change))
        .map(({ id }) => id);
      if (ids.length === 0) continue;
      const { role } = subscriber.claims;
      if (!byRole.has(role)) byRole.set(role, describeChange(table, change, role));
      subscriber.push('postgres_changes', { ids, data: byRole.get(role) });
      this.#meter.add(1);
    }
  }
}

function names({ schema, table = '*' }: Binding, published: Table): boolean {
  return (
    (schema === '*' || schema === published.schema) && (table === '*' || table === published.name)
  );
}

function wants({ event = '*' }: Binding, change: RowChange): boolean {
  return event === '*' || (typeof event === 'string' && event.toUpperCase() === change.type);
}
