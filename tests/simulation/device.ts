import type { OutboxStore } from '../../src/lib/sync/outbox/outbox-store';
import type { Entry } from '../../src/lib/sync/outbox/queue';
import type { TabMessage, Tabs } from '../../src/lib/sync/tabs';

interface Transaction {
  readonly owner: OutboxStore;
  /** A write that was committed outright, and so outlives its tab. */
  readonly isCommitted: boolean;
  run(): void;
}

/** One member's browser: the storage and the messages that their tabs share, flushed by hand. */
export class Device {
  #entries: Entry[] = [];
  /** As in IndexedDB, they run one at a time, in the order that they were opened. */
  transactions: Transaction[] = [];
  readonly messages: (() => void)[] = [];
  readonly #hearers = new Set<(message: TabMessage) => void>();
  readonly hasStorage: boolean;

  constructor(hasStorage: boolean) {
    this.hasStorage = hasStorage;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  openStore(): OutboxStore {
    const transact = (isCommitted: boolean, work: () => Entry[]): Promise<void> =>
      new Promise((resolve, reject) => {
        if (!this.hasStorage) return reject(new Error('Storage is blocked'));
        const run = (): void => {
          this.#entries = structuredClone(work()).sort((a, b) => (a.key < b.key ? -1 : 1));
          resolve();
        };
        this.transactions.push({ owner: store, isCommitted, run });
      });
    const store: OutboxStore = {
      append: (entries) => transact(true, () => [...this.#entries, ...entries]),
      revise: (limit, revise) =>
        transact(false, () => [
          ...revise(structuredClone(this.#entries.slice(0, limit))),
          ...this.#entries.slice(limit ?? Infinity),
        ]),
      close: () => {
        this.transactions = this.transactions.filter(
          (one) => one.owner !== store || one.isCommitted,
        );
      },
      erase: () => transact(true, () => []),
    };
    return store;
  }

  openTabs(): Tabs {
    let own: ((message: TabMessage) => void) | undefined;
    return {
      post: (message) => {
        if (!own || !this.#hearers.has(own)) return;
        for (const hear of this.#hearers) {
          if (hear === own) continue;
          this.messages.push(() => this.#hearers.has(hear) && hear(structuredClone(message)));
        }
      },
      listen: (hear) => {
        this.#hearers.add((own = hear));
        return () => this.#hearers.delete(hear);
      },
    };
  }
}
