import type { Page } from '@playwright/test';
import { addWeeks } from '../../src/lib/model/week';
import { timeToPaint, type Sign } from './probe';
import { TWO_FRAMES_MS } from './report';
import {
  breathe,
  cardIds,
  coldPage,
  livePage,
  repeat,
  save,
  setStage,
  type Bench,
  type Stage,
} from './stage';

export async function timeKey(page: Page, key: string, sign: Sign): Promise<number> {
  await breathe();
  return timeToPaint(page, sign, () => page.keyboard.press(key));
}

/** The floor: a key that changes one word of an otherwise empty page. */
async function timeBareKeys(bench: Bench, stage: Stage): Promise<number[]> {
  const page = await coldPage(bench, stage.ada);
  await page.goto(
    'data:text/html,<p>0</p><script>onkeydown=()=>document.body.firstChild.textContent++</script>',
  );
  const times = await repeat(bench.samples, () =>
    timeKey(page, 'Enter', { selector: 'p', changes: true }),
  );
  await page.context().close();
  return times;
}

/** Adds a card by `enter`, then deletes it, so that the week stays at its size. */
export async function withNewCard<T>(
  page: Page,
  { ada }: Stage,
  title: string,
  enter: (sign: Sign) => Promise<T>,
): Promise<T> {
  await page.keyboard.press('n');
  await page.keyboard.insertText(title);
  const result = await enter({ selector: '[data-card]', text: title });
  await page.keyboard.press('Escape');
  const card = page.locator('[data-card]', { hasText: title });
  const cardId = (await card.getAttribute('data-card')) ?? '';
  while (
    !(await ada.client.from('cards').select('id').eq('id', cardId).throwOnError()).data.length
  ) {
    await breathe();
  }
  await save(ada.client, { kind: 'deleteCard', cardId });
  await card.waitFor({ state: 'detached' });
  return result;
}

async function selectFirstCard(page: Page, { days }: Stage): Promise<string> {
  const [cardId] = await cardIds(page, days[0]);
  const selector = `[data-card="${cardId}"]`;
  await page.locator(selector).focus();
  return selector;
}

export async function timeMoves(bench: Bench, page: Page, stage: Stage): Promise<number[]> {
  const card = await selectFirstCard(page, stage);
  return repeat(bench.samples, (index) => {
    const [key, day] =
      index % 2 ? ['Alt+ArrowLeft', stage.days[0]] : ['Alt+ArrowRight', stage.days[1]];
    return timeKey(page, key, { selector: `[data-day="${day}"] ${card}` });
  });
}

export async function input(bench: Bench): Promise<void> {
  const stage = await setStage(bench);
  const floor = await timeBareKeys(bench, stage);
  const page = await livePage(bench, stage.ada, stage.path);
  const report = (name: string, samples: number[], most = TWO_FRAMES_MS): void =>
    bench.report({ name, unit: 'ms', samples, floor, target: { at: 'p95', most } });

  report(
    'Enter until your own card is painted',
    await repeat(bench.samples, (index) =>
      withNewCard(page, stage, `Sample ${index}.`, (sign) => timeKey(page, 'Enter', sign)),
    ),
  );
  report('A move until it is painted', await timeMoves(bench, page, stage));

  const card = await selectFirstCard(page, stage);
  const changes = { selector: card, changes: true };
  report(
    'Done until it is painted',
    await repeat(bench.samples, () => timeKey(page, 'd', changes)),
  );
  report(
    'Opening a card until it is painted',
    await repeat(bench.samples, async () => {
      const time = await timeKey(page, 'Enter', { selector: 'dialog[open] textarea' });
      await breathe();
      await page.keyboard.press('Escape');
      await page.locator(`${card}:focus`).waitFor();
      return time;
    }),
    50,
  );
  // No card of the week is Ada's, so "My cards" dims them all: the most that a filter can do.
  const column = { selector: `[data-day="${stage.days[2]}"]`, changes: true };
  report(
    'A filter until it is painted',
    await repeat(bench.samples * 2, () => timeKey(page, 'm', column)),
  );

  // With every reply held back, a step that needed the network would never be painted.
  await page.route('**/rest/v1/rpc/load_weeks', () => {});
  report(
    'Stepping to a neighbouring week, network held',
    await repeat(bench.samples, (index) => {
      const [key, week] = index % 2 ? ['[', stage.week] : [']', addWeeks(stage.week, 1)];
      return timeKey(page, key, { selector: `[data-day="${week}"] [data-card]` });
    }),
    75,
  );
}
