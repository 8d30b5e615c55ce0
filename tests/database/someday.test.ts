import { afterAll, expect, it } from 'vitest';
import { fillDay, MONDAY, newCard, NEXT_MONDAY, Teammate, TUESDAY, type CardRow } from './board';
import { openDatabase } from './harness';

const db = await openDatabase();
afterAll(() => db.close());
await db.call('service', 'set_up_team', { name: 'Quill', keep_starting: false });
const ada = await Teammate.join(db);

const tray = async (): Promise<CardRow[]> =>
  (await ada.call<{ cards: CardRow[] }>('load_someday')).cards;

it('keeps a card out of its week until a plain move takes it out of Someday', async () => {
  const card = await ada.add({ someday: true, title: 'Repaint' });
  expect(await ada.open({ week: MONDAY })).toMatchObject({ cards: [], team: { someday_count: 1 } });
  expect(await tray()).toMatchObject([{ id: card.id, day: MONDAY, someday: true }]);
  expect(await ada.call('search_cards', { query: 'repaint' })).toEqual([card]);

  const moved = await ada.change(card.id, { kind: 'moveCard', day: MONDAY, position: 'a0' });
  expect(await ada.open({ week: MONDAY })).toMatchObject({ cards: [moved] });
  expect(await tray()).toEqual([]);
  expect((await ada.history(card.id)).at(-1)?.detail).toEqual({ from: 'someday', to: MONDAY });
});

it('carries cards over and to Someday in one step, and none out of Someday', async () => {
  const cards = [await ada.add(), await ada.add(), await ada.add({ someday: true })];
  const moves = cards.map(({ id }, n) => {
    const to = n === 1 ? { day: MONDAY, someday: true } : { day: NEXT_MONDAY };
    return { cardId: id, from: MONDAY, position: 'a0', ...to };
  });
  const [outcome] = await ada.send({ kind: 'carryOver', moves });
  expect(outcome?.cards).toMatchObject([
    cards[2] ?? {},
    { day: NEXT_MONDAY, someday: false },
    { day: MONDAY, someday: true },
  ]);
});

it('holds 500 open cards, apart from the limit of the day that they keep', async () => {
  await fillDay(db, TUESDAY, 500 - (await tray()).length);
  await db.query('update cards set someday = true where day = $1', [TUESDAY]);
  const done = await ada.add({ someday: true, done: true });
  const dated = await ada.add({ day: TUESDAY });
  expect(
    await ada.refusals(
      newCard({ someday: true }),
      { kind: 'setDone', cardId: done.id, done: false },
      { kind: 'moveCard', cardId: dated.id, day: TUESDAY, position: 'a0', someday: true },
    ),
  ).toEqual(Array(3).fill('someday_full'));
});
