import { addWeeks } from '../../src/lib/model/week';
import { checkScreen, expect, open, test } from './support';
import { button, cardNamed, column, textbox, titlesOn } from './support/board';

test('a new card takes a teammate and a label from @ and #, or from the filters', async ({
  ada,
  ben,
  week,
}) => {
  await Promise.all([open(ada, week.path), open(ben, week.path)]);
  const field = textbox(ada, 'Card title');
  const options = ada.getByRole('listbox', { name: 'Suggestions' }).getByRole('option');
  const face = (title: string) => cardNamed(ben, title).locator('.face');
  await button(column(ada, week.monday), 'Add card').click();

  await test.step('Enter takes a suggestion, and the next Enter the card', async () => {
    await ada.keyboard.type('Ship @oka\n#re');
    await expect(options).toHaveText(['Research', 'Release']);
    await checkScreen(ada);
    await ada.keyboard.press('ArrowDown');
    await ada.keyboard.type('\nit\n');
    await expect(face('Ship it')).toHaveText('Ship it Release BO');
  });

  await test.step('what is not chosen stays text', async () => {
    await ada.keyboard.type('Fix #1234\nAsk @ben');
    await ada.keyboard.press('Escape');
    await expect(options).toHaveCount(0);
    await ada.keyboard.press('Enter');
    await ada.keyboard.press('Escape');
    for (const title of ['Fix #1234', 'Ask @ben']) await expect(face(title)).toHaveText(title);
  });

  await test.step('a filter is taken, unless it is taken off', async () => {
    await ada.keyboard.type('mnMine\n');
    await expect(face('Mine')).toHaveText('Mine AL');
    await button(ada, 'Unassign Ada Lovelace').click();
    await ada.keyboard.type('Anyone\n');
    await expect(face('Anyone')).toHaveText('Anyone');
  });

  await test.step('a click takes a suggestion, and leaves the caret in the title', async () => {
    await ada.keyboard.type('Sketch #');
    await options.filter({ hasText: 'Design' }).click();
    await expect(field).toBeFocused();
    await ada.keyboard.press('Enter');
    await expect(face('Sketch')).toHaveText('Sketch Design AL');
  });
});

test('a new card stays in view across Sunday midnight', async ({ ada, week }) => {
  const [friday, nextMonday] = [week.days[4], addWeeks(week.monday, 1)];
  await ada.clock.install({ time: Date.parse(nextMonday) - 10 * 60_000 });
  await open(ada, '/');
  await ada.keyboard.type('nLate ');
  await ada.clock.fastForward('20:00');
  await expect(ada).toHaveURL(week.path);
  await ada.keyboard.type('thought\n');
  await expect(titlesOn(ada, friday)).toHaveText(['Late thought']);
});
