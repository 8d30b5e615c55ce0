import { LABELS, type Card } from '../../src/lib/model/card';
import type { CardChange, Change, TextField } from '../../src/lib/model/change';
import { readField } from '../../src/lib/model/fields';
import { newId } from '../../src/lib/model/id';
import { placeAt, positionsAtEnd } from '../../src/lib/model/order';
import { addWeeks, daysOf, type Day, type Week } from '../../src/lib/model/week';
import type { Dice } from './dice';
import { must } from './must';
import type { Tab } from './tab';

export const FIRST_WEEK = '2026-11-09' as Week;
/** Far enough apart that a tab lets some go. */
const WEEKS = [0, 0, 0, 0, 1, 1, 4].map((offset) => addWeeks(FIRST_WEEK, offset));

/** A word that someone typed. Its first five characters occur in no other. */
interface TypedWord {
  readonly by: string;
  readonly cardId: string;
  readonly field: TextField;
  text: string;
  erasedBy?: string;
}

export const stemOf = (word: string): string => word.slice(0, 5);
export const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Does what people do to a board, at random, and remembers every word typed. */
export class Planner {
  readonly words = new Map<string, TypedWord>();
  readonly #dice: Dice;
  /** Each tab's half-typed word. */
  readonly #unfinished = new Map<Tab, TypedWord>();
  #count = 0;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  act(tab: Tab): void {
    const dice = this.#dice;
    const cards = [...tab.view.cards.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    // Most of the attention goes to one card, so that people collide.
    const card = dice.chance(60) ? cards[0] : dice.pick(cards);
    if (!card) return this.add(tab);
    dice.weighted<() => void>([
      [40, () => this.#type(tab, card)],
      [6, () => this.#erase(tab, card)],
      [5, () => this.add(tab)],
      [8, () => this.#move(tab, card)],
      [20, () => this.#alter(tab, card)],
      [3, () => this.#carryOver(tab)],
      [8, () => tab.undos.length > 0 && tab.change(must(tab.undos.pop()))],
      [4, () => tab.goTo(must(dice.pick(WEEKS)))],
      [2, () => tab.engine.loadCard(card.id).catch(() => {})],
    ])();
  }

  add(tab: Tab): void {
    const [cardId, day] = [newId(), this.#day(tab.week)];
    const [position = ''] = positionsAtEnd(tab.view.days.get(day) ?? [], 1);
    const checklist = [{ id: newId(), text: 'Step', done: false }];
    tab.change({
      kind: 'addCard',
      cardId,
      day,
      position,
      title: 'Plan',
      description: '',
      checklist,
    });
    tab.undos.push({ kind: 'deleteCard', cardId, expect: { title: 'Plan', day } });
  }

  #day(week: Week): Day {
    return must(daysOf(week)[this.#dice.below(2)]);
  }

  #move(tab: Tab, card: Card): void {
    const day = this.#day(this.#dice.chance(70) ? tab.week : must(this.#dice.pick(WEEKS)));
    const others = (tab.view.days.get(day) ?? []).filter(({ id }) => id !== card.id);
    const { position, shifts } = placeAt(others, this.#dice.below(others.length + 1), card.done);
    const move = { kind: 'moveCard', cardId: card.id } as const;
    if (!tab.change({ ...move, day, position }, ...shifts)) return;
    tab.undos.push({ ...move, day: card.day, position: card.position, expect: { day, position } });
  }

  #alter(tab: Tab, card: Card): void {
    const dice = this.#dice;
    const cardId = card.id;
    const label = must(dice.pick(LABELS));
    const assigneeId =
      dice.pick(tab.view.members.filter((member) => member.hasSignedIn))?.id ?? null;
    const item = dice.pick(card.checklist) ?? { id: 'gone', done: false };
    const added = { id: newId(), text: 'Step', done: false };
    const done = !card.done;
    const restore: CardChange = { kind: 'restoreCard', cardId, expect: { deleted: true } };
    const [change, undo] = card.deleted
      ? [restore]
      : dice.weighted<CardChange[]>([
          [
            3,
            [
              { kind: 'setLabel', cardId, label },
              { kind: 'setLabel', cardId, label: card.label, expect: { label } },
            ],
          ],
          [
            3,
            [
              { kind: 'setAssignee', cardId, assigneeId },
              { kind: 'setAssignee', cardId, assigneeId: card.assigneeId, expect: { assigneeId } },
            ],
          ],
          [
            3,
            [
              { kind: 'setDone', cardId, done },
              { kind: 'setDone', cardId, done: card.done, expect: { done } },
            ],
          ],
          [2, [{ kind: 'deleteCard', cardId }, restore]],
          [3, [{ kind: 'addItem', cardId, item: added, index: dice.below(3) }]],
          [2, [{ kind: 'tickItem', cardId, itemId: item.id, done: !item.done }]],
          [1, [{ kind: 'removeItem', cardId, itemId: item.id }]],
        ]);
    if (change && tab.change(change) && undo) tab.undos.push(undo);
  }

  #carryOver(tab: Tab): void {
    const moves = daysOf(tab.week).flatMap((from) => {
      const day = addWeeks(from, 1);
      const open = (tab.view.days.get(from) ?? []).filter((card) => !card.done);
      const positions = positionsAtEnd(tab.view.days.get(day) ?? [], open.length);
      return open.map((card, n) => ({ cardId: card.id, from, day, position: must(positions[n]) }));
    });
    if (moves.length > 0) tab.change({ kind: 'carryOver', moves });
  }

  /** Types a word in two goes, so that merges meet words that are still growing. */
  #type(tab: Tab, card: Card): void {
    const dice = this.#dice;
    const unfinished = this.#unfinished.get(tab);
    this.#unfinished.delete(tab);
    if (unfinished) {
      // Now and then the word is long enough for two of them to overflow a title.
      const whole = unfinished.text + 'z'.repeat(dice.chance(15) ? 65 : 2);
      const finish = (words: string[]): string[] =>
        words.map((word) => (word === unfinished.text ? whole : word));
      if (this.#edit(tab, unfinished.cardId, unfinished.field, finish)) unfinished.text = whole;
      return;
    }

    const items = card.checklist.slice(0, 1).map(({ id }): TextField => `item:${id}`);
    const field = must(
      dice.pick<TextField>(['title', 'title', 'description', 'description', ...items]),
    );
    const text = `w${String(this.#count++).padStart(4, '0')}`;
    const insert = (words: string[]): string[] =>
      words.toSpliced(dice.chance(60) ? words.length : dice.below(words.length + 1), 0, text);
    if (!this.#edit(tab, card.id, field, insert)) return;
    const word = { by: tab.seat.person.memberId, cardId: card.id, field, text };
    this.words.set(text, word);
    this.#unfinished.set(tab, word);
  }

  /** Takes out anyone's finished word, by typing or as Undo would: only if the text is unchanged. */
  #erase(tab: Tab, card: Card): void {
    const field = must(this.#dice.pick(['title', 'description'] as const));
    const text = this.#dice.pick(wordsIn(card[field]).filter((word) => word.endsWith('z')));
    const word = text && this.words.get(stemOf(text));
    const guard = this.#dice.chance(30) ? { expect: { [field]: card[field] } } : {};
    const without = (words: string[]): string[] => words.filter((other) => other !== text);
    if (word && this.#edit(tab, card.id, field, without, guard))
      word.erasedBy = tab.seat.person.memberId;
  }

  #edit(
    tab: Tab,
    cardId: string,
    field: TextField,
    rewrite: (words: string[]) => string[],
    guard = {},
  ): boolean {
    const card = tab.view.cards.get(cardId);
    const base = card && readField(card, field);
    if (base === undefined) return false;
    const text = rewrite(wordsIn(base)).join(' ');
    const change: Change = { kind: 'editText', cardId, field, base, text, ...guard };
    return text !== base && tab.change(change);
  }
}
