import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadKeys } from '../../supabase/embedded/keys';
import { startLite, type Lite, type LiteOptions } from '../../supabase/embedded/lite';
import { tidy } from '../../supabase/embedded/upkeep';
import { MIGRATIONS } from './project';

let options: LiteOptions;
let lite: Lite;
beforeAll(async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'tack-database-'));
  const keys = await loadKeys(dataDir);
  options = { dataDir, keys, migrationsDir: MIGRATIONS, origin: 'http://tack', tokenSeconds: 60 };
  lite = await startLite(options);
});
afterAll(async () => {
  await lite.close();
  await rm(options.dataDir, { recursive: true });
});

test("a failed statement leaves none of the database's stack behind", async () => {
  // Running into the leak itself would take some 10,000 failures.
  const pointer = Reflect.get(lite.db.Module, '___stack_pointer') as WebAssembly.Global;
  const before: unknown = pointer.value;
  await expect(lite.db.query('select 1 / 0')).rejects.toThrow('division by zero');
  expect(pointer.value).toBe(before);
});

test('upkeep vacuums worn tables, and leaves a crash little to replay', async () => {
  await lite.db.exec('create table worn as select generate_series(1, 1000) n');
  await lite.db.exec('delete from worn where n > 100');
  await tidy(lite.db);
  const { rows } = await lite.db.query(
    `select reltuples as rows, pg_current_wal_lsn() - redo_lsn < 1000 as checkpointed
     from pg_class, pg_control_checkpoint() where relname = 'worn'`,
  );
  expect(rows).toEqual([{ rows: 100, checkpointed: true }]);
});

test('a damaged database is reported in one line', async () => {
  const dataDir = join(options.dataDir, 'damaged');
  await mkdir(join(dataDir, 'postgres'), { recursive: true });
  await writeFile(join(dataDir, 'postgres/PG_VERSION'), 'nonsense');
  await expect(startLite({ ...options, dataDir })).rejects.toThrow(
    /^The database in .* could not.*Keep the folder/,
  );
});
