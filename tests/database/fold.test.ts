import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { fold } from '../../src/lib/model/fold';
import { openDatabase } from './harness';
import { readMigrations } from './schema';

const db = await openDatabase();
afterAll(() => db.close());

/** Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic, Indic, Thai, CJK, ligatures, wide forms, emoji. */
const BLOCKS = [
  [0x20, 0x24f],
  [0x300, 0x6ff],
  [0x900, 0x97f],
  [0xe00, 0xe7f],
  [0x1e00, 0x214f],
  [0x3040, 0x30ff],
  [0xac00, 0xacff],
  [0xfb00, 0xfdff],
  [0xfe70, 0xffef],
  [0x1f600, 0x1f64f],
] as const;

it.each([
  ['strasse', 'STRAẞE Straße'],
  ['isik', 'Işık IŞIK İşik'],
  ['محمد', 'مُحَمَّد محـمد'],
  ['احمد', 'أَحْمَد'],
  ['שלום', 'שָׁלוֹם'],
  ['οδοσ', 'ΟΔΌΣ οδός'],
])('folds to "%s" each of "%s"', (folded, words) => {
  expect(new Set(words.split(' ').map(fold))).toEqual(new Set([folded]));
});

it('folds alike in SQL and in the browser', async () => {
  const characters = BLOCKS.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, n) => String.fromCodePoint(first + n)),
  );
  const unit = fc.nat(characters.length - 1).map((n) => characters[n] ?? '');
  const texts = [...characters, ...fc.sample(fc.string({ unit }), { seed: 1, numRuns: 2_000 })];
  const rows = await db.query<{ text: string; folded: string }>(
    'select text, private.fold(text) as folded from jsonb_array_elements_text($1::text::jsonb) text',
    [JSON.stringify(texts)],
  );
  expect(rows).toHaveLength(texts.length);
  expect(rows.filter(({ text, folded }) => folded !== fold(text))).toEqual([]);
});

it('indexes again the words of cards from before the upgrade', async () => {
  const migration = readMigrations().find(({ version }) => version === '20261225036000');
  await db.query(
    `insert into cards (id, day, position, title) values (gen_random_uuid(), '2031-03-03', 'a0', 'x')`,
  );
  await db.query(`update private.card_words set title = $1, words = $1`, ['مُحَمَّد']);
  await db.query(migration?.sql.slice(migration.sql.indexOf('update private')) ?? '');
  const { userId } = await db.addMember('ada@example.com');
  expect(await db.call(userId, 'search_cards', { query: 'محمد' })).toHaveLength(1);
});
