import { simpleDiffString } from 'lib0/diff';
import type { Card } from '$lib/model/card';
import type { Refusal, TextEdit, TextField } from '$lib/model/change';
import { checkField, cleanField, isTooLong, readField } from '$lib/model/fields';
import { mapCaret, mergeText } from '$lib/model/merge';
import { TextDoc, type Span } from '$lib/model/text-doc';
import type { Clock } from './clock';

/** A pause this long ends a step of undo. */
const STEP_GAP_MS = 1_000;
/** A teammate's keystrokes that are still unsaved after this long are saved from here. */
const ADOPT_MS = 7_000;

/** Keystrokes on their way to the others who have the card open. */
export interface Keystrokes {
  readonly field: TextField;
  readonly lineage: string;
  readonly yjs: string;
}

/** The board, as far as typing needs it. Teammates' announced changes are no part of it. */
export interface TextBoard {
  /** With the member's unsent changes on top. */
  ownCard(id: string): Card | undefined;
  confirmedCard(id: string): Card | undefined;
  change(edit: TextEdit): Refusal | null;
}

/** Where the text is typed. */
export interface TextSurface {
  selection(): Span;
  /** Called after every change, the typist's own included. */
  show(value: string, selection: Span): void;
  share(keystrokes: Keystrokes): void;
}

/**
 * One of a card's texts while it is in an editor. Every keystroke that leaves it fit to save goes
 * to the board at once, so no way of leaving can lose one. It knows nothing of browsers.
 */
export class SharedText {
  readonly cardId: string;
  readonly field: TextField;
  readonly #board: TextBoard;
  readonly #surface: TextSurface;
  readonly #clock: Clock;
  #doc: TextDoc;
  /** The card as it was when the doc last took it in, with and without unsent changes. */
  #card: Card;
  #confirmed: Card | undefined;
  /** Whether the doc holds own typing that the board would not take. */
  #isAhead = false;
  /** Teammates' keystrokes wait here during a composition, which writing to the field would end. */
  #waiting: Keystrokes[] | undefined;
  /** The steps of undo that came before this run of typing. */
  #earlierSteps = 0;
  #last = { caret: -1, at: 0 };
  #cancelAdoption: (() => void) | undefined;

  constructor(card: Card, field: TextField, board: TextBoard, surface: TextSurface, clock: Clock) {
    this.cardId = card.id;
    this.field = field;
    this.#board = board;
    this.#surface = surface;
    this.#clock = clock;
    this.#card = card;
    this.#doc = TextDoc.of(card, field);
  }

  /** Exactly what the field holds, untrimmed. */
  get value(): string {
    return this.#doc.value;
  }

  /** The text that the board has. */
  get saved(): string {
    return readField(this.#card, this.field) ?? '';
  }

  /** Why the typist's text cannot be saved. */
  get refusal(): Refusal | null {
    return this.#isAhead ? checkField(this.field, this.value) : null;
  }

  /** Whether the field holds own typing that the board does not have. */
  get isAhead(): boolean {
    return this.#isAhead;
  }

  /** All that a teammate who has just opened the card may lack. */
  get unsaved(): Keystrokes | undefined {
    const confirmed = this.#confirmed && readField(this.#confirmed, this.field);
    const isNews = this.value !== confirmed && !checkField(this.field, this.value);
    return isNews ? this.#keystrokes(this.#doc.keystrokes) : undefined;
  }

  /** The field now holds `value`, through an edit of the selection `was`. */
  type(value: string, was: Span): void {
    const selection = this.#surface.selection();
    const at = this.#clock.now();
    const carriesOn = was.start === this.#last.caret && was.end === was.start;
    if (!carriesOn || at - this.#last.at > STEP_GAP_MS) this.#doc.history.stopCapturing();
    if (value !== this.value) {
      this.#doc.write(value, Math.min(was.start, selection.start));
      this.#isAhead = true;
    }
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    this.#last = { caret: selection.end, at };
    this.#settle(selection, waiting);
  }

  /** Holds teammates' words back until the next `type`. */
  startComposing(): void {
    this.#waiting ??= [];
  }

  /** Takes in what the board has now. */
  follow(): void {
    if (!this.#waiting) this.#settle(this.#surface.selection());
  }

  hear(keystrokes: Keystrokes): void {
    if (this.#waiting) this.#waiting.push(keystrokes);
    else this.#settle(this.#surface.selection(), [keystrokes]);
  }

  undo(): void {
    this.#edit(() => this.#doc.history.undo());
  }

  redo(): void {
    this.#edit(() => this.#doc.history.redo());
  }

  /** Puts typing that could not be saved, and started from `base`, back in the field. */
  resume(base: string, text: string): void {
    this.follow();
    const merged = mergeText(base, text, this.#doc.text);
    if (merged === this.#doc.text) this.#isAhead = true;
    this.#edit(() => merged !== this.#doc.text && this.#doc.write(merged));
  }

  /** Ends a run of typing. A line left empty or too long goes back; long typing stays in the field. */
  finish(): void {
    const { refusal, value } = this;
    if (!refusal) this.#edit(() => this.#doc.trim());
    else if (this.field !== 'description') this.discard();
    this.#doc.history.stopCapturing();
    if (isTooLong(refusal)) this.#edit(() => this.#doc.write(value));
    else this.#earlierSteps = this.#doc.history.undoStack.length;
  }

  /** Takes back this run of typing, and none of a teammate's. */
  discard(): void {
    this.#edit(() => {
      const { history } = this.#doc;
      while (history.undoStack.length > this.#earlierSteps) history.undo();
      if (checkField(this.field, this.value)) this.#doc.write(this.saved);
    });
  }

  close(): void {
    this.#cancelAdoption?.();
  }

  /** Makes an own edit that did not come from a key, and leaves the caret at its end. */
  #edit(make: () => unknown): void {
    const before = this.value;
    make();
    if (this.value === before) return this.follow();
    const { index, insert } = simpleDiffString(before, this.value);
    this.#isAhead = true;
    this.#last.caret = -1;
    this.#settle({ start: index + insert.length, end: index + insert.length });
  }

  /** Takes in what is new on the board and from teammates, then saves what is new here. */
  #settle(from: Span, heard: readonly Keystrokes[] = []): void {
    let selection = this.#takeInBoard(from);
    for (const keystrokes of heard) selection = this.#takeIn(keystrokes, selection);
    if (from.end === this.#last.caret) this.#last.caret = selection.end;
    if (this.#isAhead) this.#save();
    // A state past its limit is not saved, and then the board has just begun another lineage.
    selection = this.#takeInBoard(selection);
    if (heard.length > 0) this.#adoptLater();
    this.#surface.show(this.value, selection);
  }

  #takeIn({ lineage, yjs }: Keystrokes, selection: Span): Span {
    try {
      return lineage === this.#doc.lineage ? this.#doc.merge(yjs, selection) : selection;
    } catch {
      // Damaged keystrokes are as good as lost ones: their typist's save brings them.
      return selection;
    }
  }

  #takeInBoard(from: Span): Span {
    const { cardId, field } = this;
    const [card, confirmed] = [this.#board.ownCard(cardId), this.#board.confirmedCard(cardId)];
    if (!card || readField(card, field) === undefined) return from;
    const isNews = (now: Card, was: Card | undefined): boolean =>
      !was ||
      readField(now, field) !== readField(was, field) ||
      now.textStates[field]?.version !== was.textStates[field]?.version;
    // Only a restore from a backup takes a saved state away.
    const wasRestored =
      confirmed && !confirmed.textStates[field] && this.#confirmed?.textStates[field];

    let selection = from;
    if (isNews(card, this.#card) || wasRestored) {
      const doc = TextDoc.of(card, field);
      const isSame = doc.lineage === this.#doc.lineage && !wasRestored;
      selection = isSame ? this.#doc.merge(doc.keystrokes, from) : this.#replace(doc, from);
    }
    // Unsent typing hides the confirmed text, which may have keystrokes that were lost on the way.
    if (confirmed && confirmed !== card && isNews(confirmed, this.#confirmed)) {
      const { lineage, keystrokes } = TextDoc.of(confirmed, field);
      selection = this.#takeIn({ field, lineage, yjs: keystrokes }, selection);
    }
    [this.#card, this.#confirmed] = [card, confirmed];
    return selection;
  }

  /** Changes to another lineage. Typing that the board has taken is in it, or will be merged in. */
  #replace(doc: TextDoc, { start, end }: Span): Span {
    const before = this.value;
    const words = this.#isAhead
      ? mergeText(this.saved, cleanField(this.field, before), doc.text)
      : doc.text;
    // A space at the end is not part of any text, but the typist is about to put a word after it.
    const trailing = end === before.length ? before.slice(before.trimEnd().length) : '';
    if (words !== doc.text || trailing) {
      doc.write(words + trailing);
      this.#isAhead = true;
    }
    this.#doc = doc;
    this.#earlierSteps = 0;
    const map = (offset: number): number =>
      trailing && offset === end ? doc.value.length : mapCaret(before, doc.value, offset);
    return { start: map(start), end: map(end) };
  }

  #save(): void {
    const card = this.#board.ownCard(this.cardId);
    if (!card || checkField(this.field, this.value)) return;
    const edit = this.#doc.editOf(card);
    if (this.#board.change(edit)) return;
    this.#isAhead = false;
    if (!edit.state) return;
    this.#card = this.#board.ownCard(this.cardId) ?? card;
    this.#surface.share(this.#keystrokes(this.#doc.takeUnshared()));
  }

  #adoptLater(): void {
    this.#cancelAdoption?.();
    this.#cancelAdoption = this.#clock.after(ADOPT_MS, () => {
      this.follow();
      if (!this.#waiting && this.#doc.text !== this.saved) this.#save();
    });
  }

  #keystrokes(yjs: string): Keystrokes {
    return { field: this.field, lineage: this.#doc.lineage, yjs };
  }
}
