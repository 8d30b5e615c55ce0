import type { PGlite, Transaction } from '@electric-sql/pglite';
import type { Claims } from './tokens';

interface Permission {
  read: boolean;
  write: boolean;
}

export interface Permissions {
  broadcast: Permission;
  presence: Permission;
}

/** A public channel has no policies. */
export const EVERYTHING: Permissions = {
  broadcast: { read: true, write: true },
  presence: { read: true, write: true },
};

/** Becomes a viewer until the transaction ends. Lite's `auth.uid()` reads only the single claims. */
export function becomeSql(claims: string): string {
  return `set_config('request.jwt.claims', ${claims}::text, true),
    set_config('request.jwt.claim.sub', coalesce(${claims} ->> 'sub', ''), true),
    set_config('request.jwt.claim.role', ${claims} ->> 'role', true),
    set_config('role', ${claims} ->> 'role', true)`;
}

/**
 * Asks the policies on `realtime.messages` the way the real service does: by trying to read and
 * write a message of each kind, in a transaction that is then thrown away.
 */
export async function askPolicies(db: PGlite, topic: string, claims: Claims): Promise<Permissions> {
  return db.transaction(async (tx) => {
    await tx.query(
      `insert into realtime.messages (topic, extension) values ($1, 'broadcast'), ($1, 'presence')`,
      [topic],
    );
    await tx.query(`select set_config('realtime.topic', $1, true), ${becomeSql('$2::jsonb')}`, [
      topic,
      claims,
    ]);
    const read = 'select extension from realtime.messages where topic = $1';
    const readable = await attempt(tx, read, [topic]);
    const permission = async (extension: string): Promise<Permission> => {
      const write = 'insert into realtime.messages (topic, extension) values ($1, $2)';
      return {
        read: readable?.includes(extension) ?? false,
        write: (await attempt(tx, write, [topic, extension])) !== null,
      };
    };
    const broadcast = await permission('broadcast');
    const presence = await permission('presence');
    await tx.rollback();
    return { broadcast, presence };
  });
}

/** Returns the extensions that a statement selected, or null if it was refused. */
async function attempt(tx: Transaction, sql: string, values: string[]): Promise<string[] | null> {
  await tx.exec('savepoint attempt');
  try {
    const { rows } = await tx.query<{ extension: string }>(sql, values);
    return rows.map((row) => row.extension);
  } catch {
    await tx.exec('rollback to savepoint attempt');
    return null;
  }
}
