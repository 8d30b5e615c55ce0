import { z } from 'zod';
import { REPLY_ROWS } from '../../lib/model/limits';
import type { Admin } from '../../lib/server/admin';
import { Problem } from '../exit';
import { backupSchema, cardSchema, eventSchema, type Backup } from './format';
import { downloadPhoto } from './photos';
import { progress, type Report } from './report';

const changesSchema = backupSchema
  .pick({ team: true, members: true, series: true, cards: true, history: true })
  .extend({ head: z.int(), epoch: z.string() });

/** The team, members and series now, and any cards changed after revision `since`, with their history. */
export async function readChanges(
  admin: Admin,
  since?: number,
): Promise<z.infer<typeof changesSchema>> {
  const { data } = await admin.rpc('backup_changes', { since }).throwOnError();
  return changesSchema.parse(data);
}

export async function countRows(admin: Admin, table: 'cards' | 'card_events'): Promise<number> {
  const query = admin.from(table).select('id', { count: 'exact', head: true });
  return (await query.throwOnError()).count ?? 0;
}

/** The whole board as it stood at one moment, though people may have worked on it meanwhile. */
export async function readBoard(admin: Admin, report: Report): Promise<Backup> {
  const start = await readChanges(admin);
  const cards = await readTable(admin, 'cards', cardSchema, report);
  const history = await readTable(admin, 'card_events', eventSchema, report);
  const end = await readChanges(admin, start.head);
  if (end.epoch !== start.epoch) throw new Problem('The board was restored meanwhile. Try again.');

  const changed = new Set(end.cards.map(({ id }) => id));
  return {
    made_at: new Date().toISOString(),
    team: end.team,
    series: end.series,
    cards: cards.filter(({ id }) => !changed.has(id)).concat(end.cards),
    history: history.filter(({ card_id }) => !changed.has(card_id)).concat(end.history),
    ...(await withPhotos(admin, end.members, report)),
  };
}

/** Only an empty page ends it: a project may cap its replies below what was asked for. */
async function readTable<Row extends { id: string | number }>(
  admin: Admin,
  table: 'cards' | 'card_events',
  schema: z.ZodType<Row>,
  report: Report,
): Promise<Row[]> {
  const what = table === 'cards' ? 'Reading cards' : 'Reading history';
  const advance = progress(report, what, await countRows(admin, table));
  const rows: Row[] = [];
  for (;;) {
    const last = rows.at(-1);
    const query = admin.from(table).select().order('id').limit(REPLY_ROWS);
    const { data } = await (last ? query.gt('id', last.id) : query).throwOnError();
    if (data.length === 0) return rows;
    rows.push(...data.map((row) => schema.parse(row)));
    advance(rows.length);
  }
}

/** One lost photo must not cost a team its backup. */
async function withPhotos(
  admin: Admin,
  members: Backup['members'],
  report: Report,
): Promise<Pick<Backup, 'members' | 'photos'>> {
  const photos: Backup['photos'] = {};
  for (const { photo, email } of members) {
    if (!photo) continue;
    const image = await downloadPhoto(admin, photo);
    if (image) photos[photo] = image;
    else report(`The photo of ${email} is not in the bucket, and is left out.`);
  }
  const kept = members.map((member) =>
    member.photo && photos[member.photo] ? member : { ...member, photo: null },
  );
  return { members: kept, photos };
}
