import { expect, type Page } from '@playwright/test';
import { cardOn, textbox } from '../browser/support/board';
import { withNewCard } from './input';
import { patiently, type Sign } from './probe';
import { breathe, cardIds, join, livePage, repeat, setStage, type Bench } from './stage';

/** From a key in one page until `sign` is in the other's document. */
async function timeToTeammate(
  writer: Page,
  reader: Page,
  key: string,
  sign: Sign,
): Promise<number> {
  await reader.evaluate((watched) => probe.watchArrival(watched), sign);
  await breathe();
  await writer.keyboard.press(key);
  const arrivedAt = await patiently(
    JSON.stringify(sign),
    reader.evaluate(() => probe.arrived),
  );
  return (arrivedAt ?? NaN) - (await writer.evaluate(() => probe.pressedAt));
}

export async function live(bench: Bench): Promise<void> {
  const stage = await setStage(bench);
  const writer = await livePage(bench, stage.ada, stage.path);
  const reader = await livePage(bench, await join(bench, stage.tack, 'Ben Okafor'), stage.path);
  bench.report({
    name: 'Enter until it is in a teammate’s page',
    unit: 'ms',
    samples: await repeat(bench.samples, (index) =>
      withNewCard(writer, stage, `Sample ${index}.`, (sign) =>
        timeToTeammate(writer, reader, 'Enter', sign),
      ),
    ),
    target: { at: 'p95', most: 50 },
  });

  const [cardId] = await cardIds(writer, stage.days[0]);
  for (const page of [writer, reader]) await cardOn(page, cardId).press('Enter');
  await textbox(writer, 'Description').fill('Notes ');
  await expect(textbox(reader, 'Description')).toHaveValue(/^Notes ?$/);
  bench.report({
    name: 'A key until it is in a teammate’s field',
    unit: 'ms',
    samples: await repeat(bench.samples, (index) =>
      timeToTeammate(writer, reader, 'x', { selector: 'textarea', text: 'x'.repeat(index + 1) }),
    ),
    target: { at: 'p95', most: 100 },
  });
}
