import type { PGlite } from '@electric-sql/pglite';
import type { Disk } from './disk';
import { logFailure } from './safe-log';
import type { Queue } from './queue';

const INTERVAL_MS = 30_000;

/** The tables that autovacuum would pick, by its default thresholds. */
const WORN_TABLES_SQL = `
select s.relid::regclass::text as name
from pg_stat_user_tables s join pg_class c on c.oid = s.relid
where s.n_dead_tup > 50 + 0.2 * greatest(c.reltuples, 0)
   or s.n_mod_since_analyze > 50 + 0.1 * greatest(c.reltuples, 0)`;

/**
 * Does the work of the background processes that PGlite lacks. Without it the log grows until a
 * clean stop, a crash replays all of it, and the planner never learns how large a table is.
 */
export function startUpkeep(db: PGlite, queue: Queue, disk: Disk): () => void {
  const timer = setInterval(() => {
    queue
      .run(async () => (await disk.isNearlyFull()) || tidy(db))
      .catch((error) => logFailure('upkeep', error));
  }, INTERVAL_MS);
  timer.unref();
  return () => clearInterval(timer);
}

export async function tidy(db: PGlite): Promise<void> {
  await db.exec('select pg_stat_force_next_flush()');
  const { rows } = await db.query<{ name: string }>(WORN_TABLES_SQL);
  for (const { name } of rows) await db.exec(`vacuum (analyze) ${name}`);
  await db.exec('checkpoint');
}
