import type { SupabaseClient } from '@supabase/supabase-js';
import { randomUUID } from 'node:crypto';
import type { SqlFunction, Table } from './catalogue';
import { picture, type Target } from './target';

/** Whatever a call returned, by the call's name. An empty result is left out. */
type Haul = Record<string, unknown>;

interface Reply {
  data: unknown;
  count?: number | null;
  error: { code?: string; message: string } | null;
}

async function collect(target: Target, calls: Record<string, PromiseLike<Reply>>): Promise<Haul> {
  const haul: Haul = {};
  for (const [name, call] of Object.entries(calls)) {
    const { data, count, error } = await call;
    // A function's empty list is an answer, which a stranger must not get either.
    const isList = Array.isArray(data) && !name.startsWith('public.');
    const isEmpty = data === null || (isList && data.length === 0);
    if (!isEmpty || count) haul[name] = data ?? count;
    // A refusal can leak too, and "no such function" would mean that the call tested nothing.
    const missed = error?.code === 'PGRST202' && name.startsWith('public.');
    if (missed || target.leaksIn(JSON.stringify(error)).length > 0) haul[name] = error;
  }
  return haul;
}

/** Reads, counts, inserts into, updates and deletes from every table. */
export function tryTables(tables: Table[], target: Target, client: SupabaseClient): Promise<Haul> {
  const rows: Record<string, object> = {
    team: { name: 'Taken' },
    members: { email: 'accomplice@example.com', name: 'Mallory', colour: 0, rev: 1 },
    cards: { id: randomUUID(), day: target.week.monday, position: 'a0', title: 'Defaced', rev: 1 },
    card_events: { card_id: target.cardId, member_id: target.invited.id, kind: 'deleted' },
  };
  const calls = tables.flatMap(({ schema, name, firstColumn }) => {
    const table = () => client.schema(schema).from(name);
    const row = rows[name] ?? {};
    return Object.entries({
      select: table().select('*', { count: 'exact' }),
      insert: table().insert(row).select(),
      update: table().update(row).not(firstColumn, 'is', null).select(),
      delete: table().delete().not(firstColumn, 'is', null).select(),
    }).map(([verb, call]) => [`${verb} ${schema}.${name}`, call]);
  });
  return collect(target, Object.fromEntries(calls));
}

/** Calls every function with arguments that would read or change something for the right caller. */
export async function tryFunctions(
  functions: SqlFunction[],
  target: Target,
  client: SupabaseClient,
): Promise<Haul> {
  const { week, invited, tack } = target;
  const { data: team } = await tack.admin.from('team').select('epoch').single().throwOnError();
  const byName: Haul = {
    changes: [target.change()],
    email: 'accomplice@example.com',
    epoch: team.epoch,
    invited_by: target.member.id,
    member_id: invited.id,
    query: 'marmalade',
    token_hash: target.invitationHash,
  };
  const byType: Haul = {
    bigint: 0,
    boolean: true,
    date: week.monday,
    'date[]': [week.monday],
    integer: 1,
    jsonb: {},
    uuid: invited.id,
  };
  const calls = functions.map(({ schema, name, parameters }) => {
    const values = parameters.map(({ name, type }) => [
      name,
      byName[name] ?? byType[type] ?? 'Mallory',
    ]);
    return [`${schema}.${name}`, client.schema(schema).rpc(name, Object.fromEntries(values))];
  });
  return collect(target, Object.fromEntries(calls));
}

/** Downloads, lists, signs, adds, replaces and removes a photo. */
export async function tryStorage(target: Target, client: SupabaseClient): Promise<Haul> {
  const photos = client.storage.from('photos');
  const open = await fetch(photos.getPublicUrl(target.photo).data.publicUrl);
  return collect(target, {
    'public address': Promise.resolve({ data: open.ok ? await open.blob() : null, error: null }),
    download: photos.download(target.photo),
    list: photos.list(),
    sign: photos.createSignedUrl(target.photo, 60),
    upload: photos.upload(`${randomUUID()}.webp`, await picture()),
    replace: photos.update(target.photo, await picture()),
    remove: photos.remove([target.photo]),
  });
}
