// `npm run bench:database`: what ten years of cards cost, through supabase-js and the embedded stack.
// The two boards take turns, so that whatever else the machine is doing slows both alike.
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tenYearsSeen } from '../../seeds';
import { SETS } from '../../seeds/sets';
import { backup, restore } from '../../src/cli/backup';
import { writeBackupFile } from '../../src/cli/backup/file';
import { dateIn, weekOf } from '../../src/lib/model/week';
import { startProject } from '../embedded/project';
import { newCard, type BoardState } from './board';
import { MIGRATIONS_DIR } from './schema';

/* eslint-disable @typescript-eslint/no-non-null-assertion -- the data sets are known */
const SAMPLES = 100;
const QUERIES = ['tomas', 'offline sync', 'e', 'no such words'];

const week = weekOf(dateIn('UTC'));
const folder = await mkdtemp(join(tmpdir(), 'tack-growth-'));
const silent = (): void => {};

async function time(work: () => PromiseLike<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function loadBoard(set: string) {
  const project = await startProject({ migrationsDir: MIGRATIONS_DIR });
  const [seed, copy] = [join(folder, set), join(folder, `${set}-copy`)];
  await writeBackupFile(seed, SETS[set]!(week));
  let swapStart = 0;
  const report = (line: string): void => {
    if (line.startsWith('Swapping')) swapStart = performance.now();
  };
  const restored = await time(() =>
    restore(project.admin, seed, { confirm: async () => true, report }),
  );
  const swapped = performance.now() - swapStart;
  const saved = await time(() => backup(project.admin, copy, silent));
  console.log(
    `${set}: restore ${restored.toFixed()} ms (swap ${swapped.toFixed()} ms), ` +
      `backup ${saved.toFixed()} ms, ${((await stat(copy)).size / 1000).toFixed()} kB`,
  );

  const { client } = await project.signIn('member@example.com');
  const call = async (fn: string, args: object): Promise<unknown> =>
    (await client.rpc(fn, args).throwOnError()).data;
  const { cards, epoch, head } = (await call('open_board', { week })) as BoardState;
  const syncSeen = (marks: object): Promise<unknown> =>
    call('sync_seen', { epoch, today: week, marks, weeks: [week] });
  if (set === 'ten-years') await syncSeen(tenYearsSeen(week, head));
  const send = (change: object): Promise<unknown> =>
    call('apply_changes', { changes: [{ id: randomUUID(), ...change }] });
  const [cardId, title] = [cards[0]!.id, (n: number) => (n ? `Title ${n}` : cards[0]!.title)];

  const steps: Record<string, (n: number) => Promise<unknown>> = {
    open_board: () => call('open_board', { week, today: week }),
    'apply_changes: type': (n) =>
      send({ kind: 'editText', cardId, field: 'title', base: title(n), text: title(n + 1) }),
    'apply_changes: add': () => send(newCard({ day: '2999-01-07' })),
    'apply_changes: move': (n) =>
      send({ kind: 'moveCard', cardId, day: cards.at(n % 2 ? 0 : -1)!.day, position: 'a0' }),
    pull: (n) => call('pull', { since: head + n * 3, epoch }),
    sync_seen: (n) => {
      const mark = { week, first: head, seen: 0, shown: 0, shownOn: week };
      return syncSeen({ weeks: [{ ...mark, watched: [[head, head + n]] }] });
    },
    load_someday: () => call('load_someday', {}),
  };
  for (const query of QUERIES) steps[`search "${query}"`] = () => call('search_cards', { query });
  return { steps, stop: project.stop };
}

const boards = [await loadBoard('week'), await loadBoard('ten-years')] as const;
const samples = Object.keys(boards[0].steps).map((step) => ({
  step,
  times: [[], []] as [number[], number[]],
}));
for (let n = 0; n < SAMPLES; n++) {
  for (const { step, times } of samples) {
    for (const side of n % 2 ? ([0, 1] as const) : ([1, 0] as const)) {
      times[side].push(await time(() => boards[side].steps[step]!(n)));
    }
  }
}

const rank = (times: number[], share: number): number =>
  [...times].sort((a, b) => a - b)[Math.floor(times.length * share)]!;
console.table(
  samples.map(({ step, times: [young, old] }) => ({
    step,
    'new, median ms': +rank(young, 0.5).toFixed(1),
    'ten years, median ms': +rank(old, 0.5).toFixed(1),
    'ten years, p95 ms': +rank(old, 0.95).toFixed(1),
    ratio: +(rank(old, 0.5) / rank(young, 0.5)).toFixed(2),
  })),
);
await Promise.all([...boards.map(({ stop }) => stop()), rm(folder, { recursive: true })]);
