import type { SupabaseClient } from '@supabase/supabase-js';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import prepare from '../support/prepare';
import { Tack } from '../support/tack';
import { Visitor } from '../support/visitor';
import { ADA, BACKUP, CALLS, fixture, upgradedTack, type Row } from './fixtures';

/** Values that differ from run to run. They must keep their type. */
const VARYING = /^(rev|head|room|epoch|at|\w+_at)$/;

beforeAll(prepare);

function byId(rows: Row[] | null): Record<string, Row> {
  return Object.fromEntries((rows ?? []).map((row) => [row.id, row]));
}

/** Every released column has its value. A row may have gained columns. */
async function expectReleasedBoard({ admin }: Tack): Promise<void> {
  const rowsOf = async (table: string): Promise<Row[] | null> =>
    (await (admin as SupabaseClient).from(table).select().throwOnError()).data;

  expect(await rowsOf('team')).toMatchObject([BACKUP.team]);
  const tables = { members: BACKUP.members, cards: BACKUP.cards, card_events: BACKUP.history };
  for (const [table, released] of Object.entries(tables)) {
    const rows = await rowsOf(table);
    expect(rows, table).toHaveLength(released.length);
    expect(byId(rows), table).toMatchObject(byId(released));
  }
  expect(Object.keys(BACKUP.photos)).toHaveLength(1);
  for (const [name, base64] of Object.entries(BACKUP.photos)) {
    const { data } = await admin.storage.from('photos').download(name);
    expect(data && Buffer.from(await data.arrayBuffer()).toString('base64')).toBe(base64);
  }
}

function loosened(value: unknown, key = ''): unknown {
  if (value === null) return null;
  if (Array.isArray(value)) return value.map((element) => loosened(element));
  if (typeof value !== 'object') return VARYING.test(key) ? expect.any(value?.constructor) : value;
  return Object.fromEntries(Object.entries(value).map(([name, v]) => [name, loosened(v, name)]));
}

describe("the release's data folder, once upgraded", () => {
  let tack: Tack;
  beforeAll(async () => {
    tack = await upgradedTack();
  });
  afterAll(() => tack.dispose());

  it('has every member, card, history entry and photo', () => expectReleasedBoard(tack));

  it('takes the old password, and shows the week', async () => {
    const visitor = new Visitor();
    await visitor.post(`${tack.origin}/sign-in`, ADA);
    const page = await visitor.get(`${tack.origin}/week/2031-03-17`);
    expect(await page.text()).toContain('Plan the Straße fair');
  });

  // Last, because the calls end with a restore.
  it('answers each released function as the release did, with more keys at most', async () => {
    const callers: Record<string, SupabaseClient> = {
      visitor: await tack.client(),
      member: await tack.client(ADA.email),
      service: tack.admin,
    };
    expect(new Set(CALLS.map(({ name }) => name)).size).toBe(20);
    for (const { caller, name, args, reply } of CALLS) {
      const data = name === 'schema_version' ? expect.stringMatching(/^\d{14}$/) : loosened(reply);
      const answer = await callers[caller]?.rpc(name, args);
      expect(answer, `${name} ${JSON.stringify(args)}`).toMatchObject({ error: null, data });
    }
  });
});

it("restores the release's backup whole", async () => {
  const tack = await Tack.launch();
  onTestFinished(() => tack.dispose());
  const restored = await tack.run(['restore', fixture('backup.json.gz'), '--yes']);
  expect(restored).toMatchObject({ code: 0, stderr: '' });
  await expectReleasedBoard(tack);
});
