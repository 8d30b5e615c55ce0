import { fromBase64, toBase64 } from 'lib0/buffer';
import { simpleDiffStringWithCursor } from 'lib0/diff';
import { NIL, v5 } from 'uuid';
import * as Y from 'yjs';
import type { Card } from './card';
import type { TextEdit, TextField } from './change';
import { cleanField, readField } from './fields';
import { newId } from './id';
import { stateLimit } from './limits';

/** A selection, or a caret when both ends are equal. Offsets count UTF-16 units, as a field's do. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Everyone seeds a text under this client id, so that all seeds of one text are the same. */
const SEED = 0;
const OWN = Symbol('own typing');

function randomHex(digits: number): string {
  return newId().slice(0, digits);
}

/** One of a card's texts as the keystrokes that made it, which merge in any order and only once. */
export class TextDoc {
  /** Only docs that grew from the same seed can merge. */
  readonly lineage: string;
  readonly field: TextField;
  readonly history: Y.UndoManager;
  readonly #doc = new Y.Doc();
  readonly #text = this.#doc.getText();
  readonly #ownIds = new Set<number>();
  #sharedUpTo: Uint8Array;

  private constructor(field: TextField, lineage: string, start: Uint8Array) {
    this.field = field;
    this.lineage = lineage;
    Y.applyUpdate(this.#doc, start);
    this.#takeIdAbove(SEED, 8);
    this.history = new Y.UndoManager(this.#text, {
      trackedOrigins: new Set([OWN]),
      captureTimeout: Infinity,
    });
    this.#sharedUpTo = Y.encodeStateVector(this.#doc);
  }

  /** The field's saved keystrokes. If there are none that spell its text, a seed of that text. */
  static of(card: Card, field: TextField): TextDoc {
    const text = readField(card, field) ?? '';
    const { version = '', lineage, yjs } = card.textStates[field] ?? {};
    try {
      const saved = lineage && yjs ? new TextDoc(field, lineage, fromBase64(yjs)) : undefined;
      if (saved?.text === text) return saved;
    } catch {
      // A state that cannot be read counts as none.
    }
    const seed = new Y.Doc();
    seed.clientID = SEED;
    seed.getText().insert(0, text);
    return new TextDoc(field, v5(version + text, NIL).slice(-12), Y.encodeStateAsUpdate(seed));
  }

  /** Exactly what a field shows. */
  get value(): string {
    return this.#text.toString();
  }

  /** The value as it is saved. */
  get text(): string {
    return cleanField(this.field, this.value);
  }

  /** Every keystroke, without the erased words that undo keeps. */
  get keystrokes(): string {
    const compact = new Y.Doc();
    Y.applyUpdate(compact, Y.encodeStateAsUpdate(this.#doc));
    return toBase64(Y.encodeStateAsUpdate(compact));
  }

  /** The change that saves this over the card's text. Past its limit, the state is left out. */
  editOf(card: Card): TextEdit {
    const { field, lineage, text, keystrokes: yjs } = this;
    const base = readField(card, field) ?? '';
    const edit: TextEdit = { kind: 'editText', cardId: card.id, field, base, text };
    if (yjs.length > stateLimit(field)) return edit;
    const after = card.textStates[field]?.version ?? null;
    return { ...edit, state: { after, version: randomHex(8), lineage, yjs } };
  }

  /** Types whatever makes the difference. Between equal characters, the edit is taken to be at `at`. */
  write(value: string, at = value.length): void {
    const { index, remove, insert } = simpleDiffStringWithCursor(this.value, value, at);
    this.#doc.transact((transaction) => {
      this.#text.delete(index, remove);
      if (insert) this.#insert(transaction, index, insert);
    }, OWN);
  }

  /** Erases the space that this typist left at either end. A teammate may be about to use theirs. */
  trim(): void {
    const isOwnSpace = (index: number): boolean =>
      /\s/.test(this.value.charAt(index)) && this.#ownIds.has(this.#idAt(index)?.client ?? SEED);
    this.#doc.transact(() => {
      while (isOwnSpace(this.#text.length - 1)) this.#text.delete(this.#text.length - 1, 1);
      while (isOwnSpace(0)) this.#text.delete(0, 1);
    }, OWN);
  }

  /** The keystrokes since the last call, and every erasure, so that one lost on the way is made up. */
  takeUnshared(): string {
    const update = Y.encodeStateAsUpdate(this.#doc, this.#sharedUpTo);
    this.#sharedUpTo = Y.encodeStateVector(this.#doc);
    return toBase64(update);
  }

  /** Takes in others' keystrokes, and returns where the selection is now. Throws if they are damaged. */
  merge(keystrokes: string, { start, end }: Span = { start: 0, end: 0 }): Span {
    const text = this.#text;
    const from = Y.createRelativePositionFromTypeIndex(text, start, start < end ? 0 : -1);
    const to = Y.createRelativePositionFromTypeIndex(text, end, -1);
    const neighbour = to.item?.client ?? SEED;
    const knownClock = Y.getState(this.#doc.store, neighbour);
    Y.applyUpdate(this.#doc, fromBase64(keystrokes));

    const find = (position: Y.RelativePosition): number =>
      Y.createAbsolutePositionFromRelativePosition(position, this.#doc)?.index ?? 0;
    let caret = find(to);
    if (start < end) return { start: Math.min(find(from), caret), end: caret };
    // A caret at the end of a teammate's growing word moves on with it, so as not to end up inside.
    const continues = (id?: Y.ID): boolean => id?.client === neighbour && id.clock >= knownClock;
    while (continues(this.#idAt(caret))) caret++;
    return { start: caret, end: caret };
  }

  /** Like `Y.Text`'s own insert, with two rules that keep one person's run of keys in one piece. */
  #insert(transaction: Y.Transaction, index: number, keys: string): void {
    const { store } = this.#doc;
    const text = this.#text;
    const before = this.#idAt(index - 1);
    let left = before ? Y.getItemCleanEnd(transaction, store, before) : null;
    let right = left ? left.right : text._start;
    // Go past the erased end of a teammate's run, which they may carry on, and past nothing else.
    const isTheirs = before && !this.#ownIds.has(before.client);
    while (isTheirs && right?.deleted && right.id.client === before.client) {
      [left, right] = [right, right.right];
    }
    // Of two characters typed after the same one, the lower id's goes first. Whoever is carrying on
    // their own word must win that, or the newcomer's would split it.
    if (left && left.id.client > this.#doc.clientID) this.#takeIdAbove(left.id.client, 6);

    const id = Y.createID(this.#doc.clientID, Y.getState(store, this.#doc.clientID));
    const content = new Y.ContentString(keys);
    const item = new Y.Item(
      id,
      left,
      left?.lastId ?? null,
      right,
      right?.id ?? null,
      text,
      null,
      content,
    );
    // Yjs's cache of positions knows only of its own inserts.
    text._searchMarker = null;
    item.integrate(transaction, 0);
  }

  #idAt(index: number): Y.ID | undefined {
    if (index < 0) return undefined;
    return Y.createRelativePositionFromTypeIndex(this.#text, index).item ?? undefined;
  }

  #takeIdAbove(id: number, hexDigits: number): void {
    this.#doc.clientID = id + 1 + Number.parseInt(randomHex(hexDigits), 16);
    this.#ownIds.add(this.#doc.clientID);
  }
}
