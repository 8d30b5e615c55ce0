import type { PGlite } from '@electric-sql/pglite';
import { writeSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { log } from '../../src/lib/server/log';

// Postgres adds to its log 16 MB at a time, and cannot go on if that fails. A request may be as
// large again, and is written twice.
const ROOM_TO_WRITE_MB = 64;
const ROOM_TO_START_MB = 32;

const INSUFFICIENT_STORAGE = 507;

/** Keeps the database from filling the disk that holds the data folder. */
export class Disk {
  #dataDir: string;
  #wasNearlyFull = false;

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
  }

  async requireRoomToStart(): Promise<void> {
    const free = await this.#freeMb();
    if (free >= ROOM_TO_START_MB) return;
    throw new Error(
      `Tack cannot start, because the disk is nearly full: ${this.#dataDir} has ${free} MB free, and needs ${ROOM_TO_WRITE_MB}. Make room and start again. The data has not been touched.`,
    );
  }

  async isNearlyFull(): Promise<boolean> {
    const freeMb = await this.#freeMb();
    const isNearlyFull = freeMb < ROOM_TO_WRITE_MB;
    if (isNearlyFull && !this.#wasNearlyFull) {
      const message = `Writes are refused: the disk is nearly full. They need ${ROOM_TO_WRITE_MB} MB free.`;
      log('error', 'disk_nearly_full', { message, folder: this.#dataDir, freeMb });
    } else if (this.#wasNearlyFull && !isNearlyFull) log('info', 'disk_has_room', { freeMb });
    return (this.#wasNearlyFull = isNearlyFull);
  }

  /** Answers a request, but on a nearly full disk only if it writes nothing. Call it in the queue. */
  async guard(db: PGlite, answer: () => Promise<Response>): Promise<Response> {
    if (!(await this.isNearlyFull())) return answer();
    await db.exec('set default_transaction_read_only = on');
    const response = await answer().catch(() => new Response(null, { status: 500 }));
    await db.exec('reset default_transaction_read_only');
    // Auth and Storage do not pass on what Postgres said.
    const wasStopped =
      response.status >= 500 || (!response.ok && /read-only/.test(await response.clone().text()));
    if (!wasStopped) return response;
    const message = 'Nothing was saved: the disk is nearly full.';
    return Response.json({ code: '53100', message }, { status: INSUFFICIENT_STORAGE });
  }

  async #freeMb(): Promise<number> {
    const { bavail, bsize } = await statfs(this.#dataDir);
    return Math.floor((bavail * bsize) / 2 ** 20);
  }
}

/**
 * A disk can still fill in the middle of a statement. Postgres then gives up, and PGlite goes on
 * calling it in a loop that no error or signal can leave. A new start recovers from the log.
 */
export function exitOnPanic(db: PGlite, dataDir: string): void {
  db.Module.onAbort = () => {
    const advice = `See whether the disk that holds ${dataDir} is full, and start again.`;
    writeSync(process.stderr.fd, `The database has stopped. ${advice} Saved changes are kept.\n`);
    process.exit(1);
  };
}
