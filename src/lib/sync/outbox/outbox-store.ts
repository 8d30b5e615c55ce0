import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Entry } from './queue';
import { storageIdOf } from '../storage/storage-id';

/**
 * Raise this, and convert the entries in `upgrade`, whenever the stored format changes. Version 1
 * needs no converting, but its tabs must not merge an edit whose `state` they know nothing of.
 */
const VERSION = 2;
/** Some browsers never answer when storage is broken. */
const OPEN_TIMEOUT_MS = 5_000;

/** Where a member's unsent changes are kept. All their tabs share it. Calls run in order. */
export interface OutboxStore {
  append(entries: readonly Entry[]): Promise<void>;
  /** Replaces the first `limit` entries with what `revise` makes of them, atomically. */
  revise(limit: number | undefined, revise: (entries: Entry[]) => Entry[]): Promise<void>;
  close(): void;
  erase(): Promise<void>;
}

interface Schema extends DBSchema {
  changes: { key: string; value: Entry };
}

function nameFor(memberId: string): string {
  return `tack-outbox-${storageIdOf(memberId)}`;
}

export async function eraseOutbox(memberId: string): Promise<void> {
  // A frozen tab may hold the database open. The deletion stays queued, and nobody waits for it.
  await new Promise((resolve, reject) => {
    deleteDB(nameFor(memberId), { blocked: resolve }).then(resolve, reject);
  });
}

/** Asks the browser not to clear this site's storage when the disk is full. Firefox would prompt. */
export function askToPersist(): void {
  if (!navigator.userAgent.includes('Firefox')) navigator.storage?.persist?.().catch(() => {});
}

/** The outbox in IndexedDB. Where that is unavailable, every call rejects. */
export function openOutboxStore(memberId: string): OutboxStore {
  const close = (): void => void opened.then((db) => db.close()).catch(() => {});
  const opened = new Promise<IDBPDatabase<Schema>>((resolve, reject) => {
    const opening = openDB<Schema>(nameFor(memberId), VERSION, {
      upgrade: (db, from) =>
        void (from === 0 && db.createObjectStore('changes', { keyPath: 'key' })),
      // A newer release wants to upgrade, or another tab to erase.
      blocking: close,
    });
    const timer = setTimeout(reject, OPEN_TIMEOUT_MS, new Error('IndexedDB did not answer'));
    void opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });

  return {
    async append(entries) {
      const transaction = (await opened).transaction('changes', 'readwrite');
      const writes = entries.map((entry) => transaction.store.put(entry));
      // Committed outright, the write outlives a page that closes in the same moment.
      transaction.commit();
      await Promise.all([...writes, transaction.done]);
    },
    async revise(limit, revise) {
      const { store, done } = (await opened).transaction('changes', 'readwrite');
      const rewrite = async (): Promise<void> => {
        const before = await store.getAll(null, limit);
        const after = revise(before);
        const [untouched, keys] = [new Set(before), new Set(after.map((entry) => entry.key))];
        await Promise.all([
          ...before.filter(({ key }) => !keys.has(key)).map(({ key }) => store.delete(key)),
          ...after.filter((entry) => !untouched.has(entry)).map((entry) => store.put(entry)),
        ]);
      };
      await Promise.all([rewrite(), done]);
    },
    close,
    erase: () => eraseOutbox(memberId),
  };
}
