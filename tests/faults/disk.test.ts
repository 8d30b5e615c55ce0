import { randomUUID } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import prepare from '../support/prepare';
import { Tack, type Client } from '../support/tack';

const DAY = '2031-03-03';

let tack: Tack;
let ada: Client;

function setDisk(disk: { freeMb: number; failsWrites?: boolean }): void {
  writeFileSync(join(tack.folder, 'disk.json'), JSON.stringify(disk));
}

beforeAll(async () => {
  await prepare();
  tack = await Tack.create({
    NODE_OPTIONS: `--import=${new URL('small-disk.js', import.meta.url)}`,
  });
  setDisk({ freeMb: 1000 });
  await tack.start();
  ada = (await tack.enrol('Ada Lovelace', 'ada@example.com')).client;
  await ada.rpc('open_board', { week: DAY, today: '2030-01-07' }).throwOnError();
}, 300_000);
afterAll(() => tack?.dispose());

function add(title: string): PromiseLike<{ status: number; error: { message: string } | null }> {
  const card = { cardId: randomUUID(), day: DAY, position: 'a0', title };
  return ada.rpc('apply_changes', { changes: [{ id: randomUUID(), kind: 'addCard', ...card }] });
}

async function titles(): Promise<string[]> {
  const { data } = await ada.rpc('open_board', { week: DAY }).throwOnError();
  return (data as { cards: { title: string }[] }).cards.map(({ title }) => title).sort();
}

test('a nearly full disk refuses writes by name, still reads, and goes on when there is room', async () => {
  await add('1 before');
  setDisk({ freeMb: 14 });
  const nearlyFull = { status: 507, message: expect.stringContaining('the disk is nearly full') };
  const { status, error } = await add('refused');
  expect({ status, message: error?.message }).toEqual(nearlyFull);
  const photos = tack.admin.storage.from('photos');
  const upload = await photos.upload('a.webp', Buffer.from('a'), { contentType: 'image/webp' });
  expect(upload.error).toMatchObject(nearlyFull);
  expect(readdirSync(tack.dataDir)).not.toContain('storage');
  await expect(tack.client('ada@example.com')).rejects.toMatchObject({ status: 507 });

  expect(await titles()).toEqual(['1 before']);
  expect((await fetch(`${tack.origin}/health`)).status).toBe(200);
  expect((await tack.run(['backup'])).code).toBe(0);
  expect(tack.process.stderr.match(/the disk is nearly full/g)).toHaveLength(1);

  setDisk({ freeMb: 1000 });
  await add('2 after');
  expect(await titles()).toEqual(['1 before', '2 after']);
});

test('a disk that fills without warning ends Tack, and the next start names the cause', async () => {
  setDisk({ freeMb: 1000, failsWrites: true });
  await add('lost');
  const { code, stderr } = await tack.process.finished;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/The database has stopped.*disk/)]);

  setDisk({ freeMb: 4 });
  expect(await tack.run(['start'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*the disk is nearly full.* 4 MB free.*not been touched\.\n$/),
  });

  setDisk({ freeMb: 1000 });
  await tack.start();
  expect(await titles()).toEqual(['1 before', '2 after']);
});
