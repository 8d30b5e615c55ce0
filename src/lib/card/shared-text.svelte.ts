import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { Change, Refusal, TextField } from '$lib/model/change';
import { checkField, cleanField, readField } from '$lib/model/fields';
import { mergeText } from '$lib/model/merge';
import { refusalMessage } from '$lib/model/refusals';
import { isTooLong, readDraft, writeDraft } from '$lib/sync/drafts';
import type { SyncedBoard } from '$lib/sync/synced-board.svelte';
import { mergeTyping, onOneLine } from './typing';

/**
 * One of a card's texts while it is in an editor. Every keystroke goes to the board at once, so no
 * way of leaving can lose one, and what teammates save is merged in around the caret.
 */
export class SharedText {
  readonly #board: SyncedBoard;
  readonly cardId: string;
  readonly field: TextField;
  readonly #firstCaret: number | undefined;
  #element: HTMLTextAreaElement | undefined;
  #composing = false;

  #value = $state('');
  /** The board's text when this editor last agreed with it. `#value` is an edit of it. */
  #base: string;
  /** The text without this run of typing: what a title left empty goes back to. */
  #before: string;
  #refusal = $state<Refusal | null>(null);
  /** Whether it was a teammate's words that took the text past its limit. */
  #crowded = $state(false);

  /** `caret` is where typing starts; at the end unless given. */
  constructor(board: SyncedBoard, cardId: string, field: TextField, caret?: number) {
    this.#firstCaret = caret;
    this.#board = board;
    this.cardId = cardId;
    this.field = field;
    const saved = this.#saved() ?? '';
    const draft = readDraft(board, cardId, field);
    this.#before = this.#base = saved;
    this.#value = draft ? mergeTyping(field, draft.base, draft.text, saved).text : saved;
    this.#crowded = draft !== null && draft.base !== saved;
  }

  /** Exactly what the field holds, untrimmed. */
  get value(): string {
    return this.#value;
  }

  /** Why the text is not saved, in plain words. */
  get problem(): string | null {
    if (!this.#refusal) return null;
    const message = refusalMessage(this.#refusal);
    const crowded = this.#crowded && this.isTooLong;
    return crowded
      ? `A teammate added to this too, and all the words are here. ${message}`
      : message;
  }

  get isTooLong(): boolean {
    return isTooLong(this.#refusal);
  }

  /** Whether a textarea on the page holds it. */
  get isOnShow(): boolean {
    return this.#element?.isConnected ?? false;
  }

  get hasFocus(): boolean {
    return this.#element === document.activeElement;
  }

  /** Ends a run of typing. An empty title or item goes back to what it was; a long one is kept. */
  finish(): void {
    this.#composing = false;
    this.#save();
    if (this.isTooLong) return;
    if (this.#refusal) this.discard();
    this.#before = this.#base;
    this.#show(this.#base);
  }

  /** Puts back the text from before this run of typing. */
  discard(): void {
    this.#show(this.#before);
    this.#save();
  }

  /** The attachment that ties a textarea to the text. */
  readonly attach = (element: HTMLTextAreaElement): (() => void) => {
    const previous = this.#element;
    this.#element = element;
    this.#composing = false;
    element.value = untrack(() => this.#value);
    // A card that a teammate moves to another day is drawn anew, in the middle of a word perhaps.
    if (previous) element.setSelectionRange(previous.selectionStart, previous.selectionEnd);
    else if (this.#firstCaret !== undefined)
      element.setSelectionRange(this.#firstCaret, this.#firstCaret);
    $effect(() => {
      this.#saved();
      untrack(() => this.#save());
    });
    const stops = [
      on(element, 'input', () => this.#read(element)),
      on(element, 'compositionstart', () => (this.#composing = true)),
      on(element, 'compositionend', () => {
        this.#composing = false;
        this.#read(element);
      }),
      on(window, 'beforeunload', (event) => {
        if (this.isTooLong) event.preventDefault();
      }),
      this.#board.onParting(() => this.finish()),
      this.#board.onRefused((change, refusal) => this.#takeBack(change, refusal)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  };

  #saved(): string | undefined {
    const card = this.#board.card(this.cardId);
    return (card && readField(card, this.field)) ?? undefined;
  }

  #read(element: HTMLTextAreaElement): void {
    this.#value = element.value;
    if (this.field !== 'description' && !this.#composing) this.#show(onOneLine(element.value));
    this.#save();
  }

  /** Brings field and board into agreement: takes in what is new there, then sends what is new here. */
  #save(): void {
    const saved = this.#saved();
    // Writing to the field would end an input method's composition, so teammates wait for it.
    if (saved === undefined || this.#composing) return;
    if (saved !== this.#base) this.#takeIn(saved);

    const { cardId, field } = this;
    const base = this.#base;
    const text = cleanField(field, this.#value);
    let refusal = checkField(field, text);
    if (!refusal && text !== base) {
      refusal = this.#board.change({ kind: 'editText', cardId, field, base, text });
      if (!refusal) this.#base = text;
    }
    this.#refusal = refusal;
    if (!refusal) this.#crowded = false;
    writeDraft(this.#board, cardId, field, this.isTooLong ? { base, text: this.#value } : null);
  }

  #takeIn(theirs: string): void {
    const merged = mergeTyping(this.field, this.#base, this.#value, theirs);
    const before = mergeText(this.#base, this.#before, theirs);
    this.#before = checkField(this.field, cleanField(this.field, before)) ? theirs : before;
    this.#base = theirs;
    this.#crowded ||= !this.isTooLong;
    this.#show(merged.text, merged.caret);
  }

  /** The board has dropped an edit that no longer fits beside a teammate's. The field has not. */
  #takeBack(change: Change, refusal: Refusal): void {
    if (change.kind !== 'editText' || !isTooLong(refusal)) return;
    if (change.cardId !== this.cardId || change.field !== this.field) return;
    const alreadyRolledBack = this.#base === this.#saved();
    if (alreadyRolledBack) this.#show(change.text);
    this.#base = change.base;
    this.#save();
  }

  #show(text: string, caret: (offset: number) => number = (offset) => offset): void {
    this.#value = text;
    const element = this.#element;
    if (!element || element.value === text) return;
    const { selectionStart, selectionEnd, selectionDirection } = element;
    element.value = text;
    // Safari moves the focus to any field whose selection is set.
    if (!this.hasFocus) return;
    element.setSelectionRange(caret(selectionStart), caret(selectionEnd), selectionDirection);
  }
}
