import { createContext } from 'svelte';
import { amount } from '$lib/model/amount';
import {
  isAmong,
  labelName,
  without,
  type Card,
  type CardContent,
  type Label,
} from '$lib/model/card';
import { copyOf } from '$lib/model/card-fields';
import type { CardChange, Change, Refusal } from '$lib/model/change';
import { newId } from '$lib/model/id';
import { displayName } from '$lib/model/member';
import { cardIdsOf } from '$lib/model/reducer';
import { refusalMessage } from '$lib/model/refusals';
import { addWeeks, daysOf, weekdayName, type Day, type Week } from '$lib/model/week';
import type { SyncedBoard } from '$lib/sync/synced-board.svelte';
import type { Toasts } from '$lib/ui/toasts.svelte';
import { place } from './placing';
import type { Selection } from './selection.svelte';
import type { Turn, UndoStack } from './undo';

type NewCard = Partial<CardContent> & { readonly title: string; readonly id?: string };

/** "Card deleted", "3 cards deleted" */
function happened(cards: readonly unknown[], what: string): string {
  return `${cards.length === 1 ? 'Card' : amount(cards.length, 'card')} ${what}`;
}

/**
 * What a member can do to cards. A drag, a menu item and a shortcut all end here, as one step that
 * is announced and can be undone. `add` and `run` leave a refusal for their caller to show.
 */
export class Actions {
  readonly #board: SyncedBoard;
  readonly #undo: UndoStack;
  readonly #toasts: Toasts;
  readonly #selection: Selection;

  constructor(board: SyncedBoard, undo: UndoStack, toasts: Toasts, selection: Selection) {
    this.#selection = selection;
    this.#board = board;
    this.#undo = undo;
    this.#toasts = toasts;
  }

  run(label: string, changes: readonly Change[]): Refusal | null {
    if (changes.length === 0) return null;
    const ids = [...new Set(changes.flatMap(cardIdsOf))];
    const before = ids.map((id) => this.#board.card(id));
    const refusal = this.#board.change(...changes);
    if (refusal) return refusal;
    const turns = ids.flatMap((id, index): Turn[] => {
      const after = this.#board.card(id);
      return after ? [[before[index] ?? { ...after, deleted: true }, after]] : [];
    });
    this.#undo.record(label, turns);
    this.#toasts.announce(label);
    return null;
  }

  add(day: Day, contents: readonly NewCard[], index?: number): Refusal | null {
    const column = this.#board.cardsOn(day);
    return this.run(happened(contents, 'added'), additions(day, column, contents, index));
  }

  /** `index` counts the day's cards without the ones that move. Without it, they go last. */
  move(cards: readonly Card[], day: Day, index?: number): Refusal | null {
    const place = index === undefined ? '' : `, place ${index + 1}`;
    return this.#do(`Moved to ${weekdayName(day)}${place}`, this.#moves(cards, day, index));
  }

  /** Moves each card to the end of a day of its own. */
  moveEach(cards: readonly Card[], dayFor: (card: Card) => Day, label: string): Refusal | null {
    const changes = [...new Set(cards.map(dayFor))].flatMap((day) =>
      this.#moves(
        cards.filter((card) => dayFor(card) === day),
        day,
      ),
    );
    return this.#do(label, changes);
  }

  /** The unfinished cards of the week before `week`. */
  leftOver(week: Week): Card[] {
    const cards = daysOf(addWeeks(week, -1)).flatMap((day) => this.#board.cardsOn(day));
    return cards.filter((card) => !card.done);
  }

  carryOver(cards: readonly Card[]): Refusal | null {
    const moves = [...new Set(cards.map((card) => card.day))].flatMap((from) => {
      const day = addWeeks(from, 1);
      const leaving = cards.filter((card) => card.day === from);
      const { positions } = place(this.#board.cardsOn(day), leaving);
      return leaving.map(({ id }, at) => ({
        cardId: id,
        from,
        day,
        position: positions[at] ?? '',
      }));
    });
    return this.#do(happened(cards, 'carried over'), [{ kind: 'carryOver', moves }]);
  }

  setDone(cards: readonly Card[], done: boolean): Refusal | null {
    const changes = cards
      .filter((card) => card.done !== done)
      .map(({ id }): Change => ({ kind: 'setDone', cardId: id, done }));
    return this.#do(happened(changes, done ? 'marked done' : 'reopened'), changes);
  }

  setLabel(cards: readonly Card[], label: Label | null): Refusal | null {
    const changes = cards
      .filter((card) => card.label !== label)
      .map(({ id }): Change => ({ kind: 'setLabel', cardId: id, label }));
    return this.#do(label ? `Labelled ${labelName(label)}` : 'Label removed', changes);
  }

  assign(cards: readonly Card[], assigneeId: string | null): Refusal | null {
    const assignee = this.#board.member(assigneeId);
    const changes = cards
      .filter((card) => card.assigneeId !== assigneeId)
      .map(({ id }): Change => ({ kind: 'setAssignee', cardId: id, assigneeId }));
    return this.#do(assignee ? `Assigned to ${displayName(assignee)}` : 'Unassigned', changes);
  }

  remove(cards: readonly Card[]): Refusal | null {
    const label = happened(cards, 'deleted');
    const changes = cards.map(({ id }): Change => ({ kind: 'deleteCard', cardId: id }));
    const refusal = this.#do(label, changes);
    if (refusal) return refusal;
    // The toast says it to screen readers too.
    this.#toasts.announce('');
    const run = (): void => {
      if (!this.restore(cards)) this.#selection.select(...cards.map(({ id }) => id));
    };
    let cameBack = false;
    const isSpent = (): boolean =>
      (cameBack ||= cards.every(({ id }) => this.#board.card(id)?.deleted === false));
    this.#toasts.show(label, { label: 'Undo', run, isSpent });
    return null;
  }

  restore(cards: readonly Card[]): Refusal | null {
    const changes = cards
      .filter(({ id }) => this.#board.card(id)?.deleted !== false)
      .map(({ id }): Change => ({ kind: 'restoreCard', cardId: id }));
    return this.#do(happened(changes, 'restored'), changes);
  }

  /** Each copy goes below the last of the cards that it shares a day with. */
  duplicate(cards: readonly Card[]): Refusal | null {
    const changes = [...new Set(cards.map((card) => card.day))].flatMap((day) => {
      const originals = cards.filter((card) => card.day === day);
      const column = this.#board.cardsOn(day);
      const index = column.findLastIndex((card) => isAmong(card, originals));
      return additions(day, column, originals.map(copyOf), index + 1);
    });
    return this.#do(happened(cards, 'duplicated'), changes);
  }

  /**
   * Typing saves itself, key by key. The returned function ends the run and makes it one step to
   * undo, unless a teammate's words may be in it.
   */
  watchTyping(cardId: string): () => void {
    const before = this.#board.card(cardId);
    let shared = false;
    const stop = this.#board.onTeammateChange((card) => (shared ||= card.id === cardId));
    return () => {
      stop();
      const after = this.#board.card(cardId);
      if (shared || !before || !after || after.deleted) return;
      const { title, description } = before;
      const checklist = after.checklist.map((item) => {
        const { text } = before.checklist.find(({ id }) => id === item.id) ?? item;
        return { ...item, text };
      });
      this.#undo.record('Card edited', [[{ ...after, title, description, checklist }, after]]);
    };
  }

  #moves(cards: readonly Card[], day: Day, index?: number): CardChange[] {
    const others = without(this.#board.cardsOn(day), cards);
    const { positions, shifts } = place(others, cards, index);
    const moves = cards.map(({ id }, at): CardChange => {
      return { kind: 'moveCard', cardId: id, day, position: positions[at] ?? '' };
    });
    return [...shifts, ...moves];
  }

  #do(label: string, changes: readonly Change[]): Refusal | null {
    const refusal = this.run(label, changes);
    if (refusal) this.#toasts.show(refusalMessage(refusal));
    return refusal;
  }
}

function additions(
  day: Day,
  column: readonly Card[],
  contents: readonly NewCard[],
  index?: number,
): CardChange[] {
  const { positions, shifts } = place(column, contents, index);
  const added = contents.map(({ id = newId(), ...content }, at): CardChange => {
    return { kind: 'addCard', cardId: id, day, position: positions[at] ?? '', ...content };
  });
  return [...shifts, ...added];
}

export const [getActions, setActions] = createContext<Actions>();
