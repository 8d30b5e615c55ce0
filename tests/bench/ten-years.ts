import { timeToPaint } from './probe';
import {
  breathe,
  elapsed,
  fetchPage,
  livePage,
  repeat,
  save,
  setStage,
  type Bench,
  type Stage,
} from './stage';

/** Common and rare words, a single letter, several words, and one that no card has. */
const QUERIES = ['sync', 'e', 'release notes', 'tomas', 'ONBOARDING', 'fix editor ios', 'zanzibar'];
const WARM_UP_ROUNDS = 10;

type Operation = (stage: Stage, round: number) => Promise<unknown>;

async function firstCardId({ ada, week }: Stage): Promise<string> {
  const { data } = await ada.client
    .from('cards')
    .select('id')
    .eq('day', week)
    .order('position')
    .throwOnError();
  return data[0]?.id ?? '';
}

/** Times one operation on both boards in turn. */
async function compare(
  bench: Bench,
  name: string,
  boards: { old: Stage; fresh: Stage },
  operation: Operation,
): Promise<void> {
  const all = await repeat(WARM_UP_ROUNDS + bench.samples, async (round) => ({
    old: await elapsed(() => operation(boards.old, round)),
    fresh: await elapsed(() => operation(boards.fresh, round)),
  }));
  const rounds = all.slice(WARM_UP_ROUNDS);
  bench.report({
    name: `Ten years: ${name}`,
    unit: 'ms',
    samples: rounds.map(({ old }) => old),
    floor: rounds.map(({ fresh }) => fresh),
    target: { timesFloor: 1.2 },
  });
}

/** From the last letter of a query until the database's results for it are painted. */
async function timeSearches(bench: Bench, stage: Stage): Promise<number[]> {
  const page = await livePage(bench, stage.ada, stage.path);
  await page.keyboard.press('/');
  const field = page.getByRole('combobox', { name: 'Search' });
  const settled = '[role="listbox"][aria-busy="false"]';
  const times = await repeat(bench.samples, async (index) => {
    const query = QUERIES[index % QUERIES.length] ?? '';
    await field.fill(query.slice(0, -1));
    await page.locator(settled).waitFor({ state: 'attached' });
    await breathe();
    const sign = { selector: `${settled}[data-query="${query}"]` };
    return timeToPaint(page, sign, () => page.keyboard.press(query.slice(-1)));
  });
  await page.context().close();
  return times;
}

export async function tenYears(bench: Bench): Promise<void> {
  const boards = { old: await setStage(bench, { tenYears: true }), fresh: await setStage(bench) };

  await compare(bench, 'a week’s page', boards, ({ ada, path }) => fetchPage(ada, path));
  await compare(bench, 'loading another week', boards, async ({ ada, week }) =>
    ada.client.rpc('load_weeks', { weeks: [week] }).throwOnError(),
  );
  const ids = new Map<Stage, string>();
  for (const stage of Object.values(boards)) ids.set(stage, await firstCardId(stage));
  await compare(bench, 'saving a change', boards, async (stage, round) => {
    const change = { kind: 'setDone', cardId: ids.get(stage) ?? '', done: round % 2 === 0 };
    return save(stage.ada.client, change);
  });

  bench.report({
    name: 'Ten years: a search, key until results are painted',
    unit: 'ms',
    samples: await timeSearches(bench, boards.old),
    floor: await timeSearches(bench, boards.fresh),
    target: { at: 'p95', most: 100 },
  });
}
