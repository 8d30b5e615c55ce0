import assert from 'node:assert/strict';
import type { Card } from '../../src/lib/model/card';
import type { Change } from '../../src/lib/model/change';
import { readField } from '../../src/lib/model/fields';
import { compareCards } from '../../src/lib/model/order';
import { placeOf } from '../../src/lib/model/place';
import { cardIdsOf, cleanChange } from '../../src/lib/model/reducer';
import { Trial } from '../../src/lib/model/trial';
import { daysOf } from '../../src/lib/model/week';
import { stemOf, wordsIn } from './planner';
import type { World } from './world';

function textsOf(card: Card): string[] {
  return [card.title, card.description, ...card.checklist.map((item) => item.text)];
}

/** Holds at every moment: no screen shows a word twice. */
export function checkScreens({ tabs }: World): void {
  for (const text of tabs.flatMap(({ view }) => [...view.cards.values()].flatMap(textsOf))) {
    const stems = wordsIn(text).map(stemOf);
    assert.equal(new Set(stems).size, stems.length, `A screen doubles a word: ${text}`);
  }
}

/** Every tab is live and shows what the database holds; a removed member's keeps nothing unsent. */
export async function checkTabs({ tabs, server, removed }: World): Promise<void> {
  const [cards, members] = [await server.cards(), await server.members()];
  for (const { view, seat, week } of tabs) {
    assert.deepEqual([view.unsent, view.saving.size, seat.device.entries], [0, 0, []]);
    assert.equal(view.status, removed.has(seat.person.memberId) ? 'removed' : 'live');
    if (view.status === 'removed') continue;

    assert.ok(view.weeks.has(week), 'The week in view is not loaded');
    assert.deepEqual(view.members, members);
    for (const day of [...view.weeks].flatMap(daysOf)) {
      const saved = cards
        .filter((card) => placeOf(card) === day && !card.deleted)
        .sort(compareCards);
      assert.deepEqual(view.days.get(day) ?? [], saved);
    }
    for (const card of view.cards.values()) {
      assert.deepEqual(
        card,
        cards.find(({ id }) => id === card.id),
      );
    }
  }
}

/** The database holds exactly what applying each change once, as it first arrived, gives. */
export async function checkAppliedOnce({ server }: World): Promise<void> {
  const cards = new Map<string, Card>();
  const removed = new Set<string>();
  const board = {
    card: (id: string) => cards.get(id),
    countOn: () => 0,
    hasMember: (id: string) => !removed.has(id),
  };
  for (const happening of server.happenings) {
    if ('removed' in happening) {
      removed.add(happening.removed);
      for (const card of cards.values()) {
        if (card.assigneeId !== happening.removed) continue;
        const stamp = card.deleted
          ? {}
          : ({ changedBy: happening.by, changedHow: 'edited' } as const);
        cards.set(card.id, { ...card, assigneeId: null, ...stamp });
      }
      continue;
    }
    const trial = new Trial(board);
    assert.equal(trial.apply(happening.change, happening.by), happening.refusal);
    for (const id of happening.refusal ? [] : cardIdsOf(happening.change)) {
      const card = trial.card(id);
      if (card) cards.set(id, card);
    }
  }
  const saved = (await server.cards()).map((card) => ({ ...card, rev: 0 }));
  assert.deepEqual(new Map(saved.map((card) => [card.id, card])), cards);
}

/** Each change but typing reached the database under one id, in its tab's order. Refusals were told. */
export function checkDelivered({ server, seats, tabs, closedTabs, removed }: World): void {
  const print = (change: Change): string =>
    JSON.stringify({ ...cleanChange(change), id: undefined });
  const isAction = (change: Change): boolean => change.kind !== 'editText';

  for (const seat of seats.filter(({ person }) => !removed.has(person.memberId))) {
    const own = [...tabs, ...closedTabs].filter((tab) => tab.seat === seat);
    const happened = server.happenings
      .filter((happening) => 'change' in happening)
      .filter(({ by, change }) => by === seat.person.memberId && isAction(change));
    const arrived = happened.map(({ change }) => print(change));
    const made = own.map((tab) => tab.made.filter(isAction).map(print));
    assert.deepEqual(arrived.toSorted(), made.flat().sort());

    for (const changes of made) {
      let from = 0;
      for (const change of changes) {
        from = arrived.indexOf(change, from) + 1;
        assert.ok(from > 0, `Arrived out of order: ${change}`);
      }
    }
    const told = new Set(own.flatMap((tab) => tab.refused.map(({ change }) => print(change))));
    for (const { change, refusal } of happened) {
      assert.ok(!refusal || told.has(print(change)), `Refused in silence: ${print(change)}`);
    }
  }
}

/** Each typed word is saved once, unless it was erased or its typist was told that it was not. */
export async function checkWords({
  server,
  planner,
  tabs,
  closedTabs,
  removed,
}: World): Promise<void> {
  const cards = await server.cards();
  const toldOf = new Set(
    [...tabs, ...closedTabs]
      .flatMap((tab) => tab.refused)
      .flatMap(({ change }) => {
        if (change.kind !== 'editText') return [];
        const [before, after] = [wordsIn(change.base), wordsIn(change.text)];
        return [...before, ...after].filter(
          (word) => !before.includes(word) || !after.includes(word),
        );
      })
      .map(stemOf),
  );

  for (const [stem, word] of planner.words) {
    const card = cards.find(({ id }) => id === word.cardId);
    const text = card && readField(card, word.field);
    const found = wordsIn(text ?? '').filter((other) => stemOf(other) === stem);
    assert.ok(found.length <= 1, `${stem} is doubled in: ${text}`);
    // A removed member's unsent typing is dropped, and a removed item takes its text along.
    const isExcused = toldOf.has(stem) || removed.has(word.by) || text === undefined;
    if (isExcused || (word.erasedBy && removed.has(word.erasedBy))) continue;
    assert.deepEqual(found, word.erasedBy ? [] : [word.text], `${stem} is wrong in: ${text}`);
  }
}
