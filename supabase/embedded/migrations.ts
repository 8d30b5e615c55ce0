import type { PGlite } from '@electric-sql/pglite';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

const FILE_NAME = /^(\d+)_(.*)\.sql$/;

interface Migration {
  version: string;
  name: string;
  path: string;
}

/** The folder's migrations that the database lacks, oldest first. */
export async function pendingMigrations(db: PGlite, folder: string): Promise<Migration[]> {
  const { rows } = await db.query<{ version: string }>(
    'select version from supabase_migrations.schema_migrations',
  );
  const applied = new Set(rows.map((row) => row.version));
  return (await readdir(folder)).sort().flatMap((file) => {
    const [, version, name = ''] = FILE_NAME.exec(file) ?? [];
    return version && !applied.has(version) ? { version, name, path: join(folder, file) } : [];
  });
}

/** Applies each migration and records it, in one transaction. */
export async function applyMigrations(db: PGlite, migrations: Migration[]): Promise<void> {
  for (const { version, name, path } of migrations) {
    const sql = await readFile(path, 'utf8');
    try {
      await db.transaction(async (tx) => {
        await tx.exec(sql);
        await tx.query(
          `insert into supabase_migrations.schema_migrations (version, name, statements)
           values ($1, $2, array[$3])`,
          [version, name, sql],
        );
      });
    } catch (cause) {
      throw new Error(`Migration ${basename(path)} failed: ${(cause as Error).message}`, { cause });
    }
  }
}
