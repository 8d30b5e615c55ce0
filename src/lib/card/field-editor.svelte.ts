import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { shortcutsFor } from '$lib/ui/shortcut';
import type { Card } from '$lib/model/card';
import type { Change, Refusal, TextField } from '$lib/model/change';
import { isTooLong, readField } from '$lib/model/fields';
import { refusalMessage } from '$lib/model/refusals';
import type { Span } from '$lib/model/text-doc';
import { getRoom } from '$lib/presence/room.svelte';
import { systemClock } from '$lib/sync/clock';
import { readDraft, writeDraft, type Unsaved } from '$lib/sync/storage/drafts';
import { SharedText, type TextSurface } from '$lib/sync/shared-text';
import { getBoard } from '$lib/sync/synced-board.svelte';

const HISTORY: Record<string, 'undo' | 'redo' | undefined> = {
  'Mod+Z': 'undo',
  'Mod+Shift+Z': 'redo',
  'Mod+Y': 'redo',
  historyUndo: 'undo',
  historyRedo: 'redo',
};

/** Ties a shared text to a textarea, to teammates' keystrokes and to its draft. Make it while a component starts. */
export class FieldEditor {
  readonly cardId: string;
  readonly field: TextField;
  readonly #board = getBoard();
  readonly #room = getRoom();
  readonly #text: SharedText;
  #element: HTMLTextAreaElement | undefined;
  /** The selection while no textarea has it. */
  #selection: Span;
  /** The selection that the input under way replaces. */
  #replaced: Span | undefined;
  #isComposing = false;
  #hasTyped = false;
  #hasDraft = false;

  #value = $state('');
  #refusal = $state<Refusal | null>(null);
  #isCrowded = $state(false);

  /** `caret` is where typing starts; at the end unless given. */
  constructor(card: Card, field: TextField, caret?: number) {
    this.cardId = card.id;
    this.field = field;
    const surface: TextSurface = {
      selection: () => this.#readSelection(),
      show: (value, selection) => this.#show(value, selection),
      share: (keystrokes) => this.#room.share(card.id, keystrokes),
    };
    const own = this.#board.ownCard(card.id);
    const start = own && readField(own, field) !== undefined ? own : card;
    this.#text = new SharedText(start, field, this.#board, surface, systemClock);
    this.#value = this.#text.value;
    const at = caret ?? this.#text.value.length;
    this.#selection = { start: at, end: at };
  }

  /** Exactly what the field holds, untrimmed. */
  get value(): string {
    return this.#value;
  }

  /** Why the text is not saved, in plain words. */
  get problem(): string | null {
    if (!this.#refusal) return null;
    const isShared = this.#isCrowded && this.isTooLong;
    const cause = isShared ? 'A teammate added to this too, and all the words are here. ' : '';
    return cause + refusalMessage(this.#refusal);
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

  /** Ends a run of typing. */
  finish(): void {
    if (this.#isComposing && this.#element) this.#read(this.#element);
    this.#text.finish();
    this.#hasTyped = false;
    this.#board.flush();
  }

  /** Takes back this run of typing. */
  discard(): void {
    this.#text.discard();
  }

  /** Returns the words being typed, if their card or item has gone from under them. */
  close(): Unsaved | undefined {
    const { cardId, field, value: text } = this;
    const card = this.#board.ownCard(cardId);
    const isGone = !card || readField(card, field) === undefined;
    const isLost =
      isGone &&
      text.trim() &&
      (this.#text.isAhead || (this.#hasTyped && card && card.changedBy !== this.#board.me.id));
    if (isGone) writeDraft(this.#board, cardId, field, null);
    else this.finish();
    this.#text.close();
    if (!isLost) return undefined;
    const change: Change = { kind: 'editText', cardId, field, base: '', text };
    return { change, refusal: card ? 'item_missing' : 'card_missing' };
  }

  /** The attachment that ties a textarea to the text. */
  readonly attach = (element: HTMLTextAreaElement): (() => void) => {
    const isFirst = !this.#element;
    // A card that a teammate moves to another day is drawn anew, in the middle of a word perhaps.
    if (this.#isComposing && this.#element) this.#read(this.#element);
    const { start, end } = this.#readSelection();
    this.#element = element;
    element.value = this.#text.value;
    if (!isFirst || start < element.value.length) element.setSelectionRange(start, end);
    if (isFirst) untrack(() => this.#resumeDraft());
    $effect(() => {
      this.#board.card(this.cardId);
      untrack(() => this.#text.follow());
    });
    const stops = [
      on(element, 'keydown', (event) => this.#stepHistory(event, shortcutsFor(event)[0])),
      on(element, 'beforeinput', (event) => {
        this.#stepHistory(event, event.inputType);
        if (!this.#isComposing) this.#replaced = this.#readSelection();
      }),
      on(element, 'input', () => {
        if (this.#isComposing) this.#value = element.value;
        else this.#read(element);
      }),
      on(element, 'compositionstart', () => {
        this.#isComposing = true;
        this.#replaced = this.#readSelection();
        this.#text.startComposing();
      }),
      on(element, 'compositionend', () => this.#read(element)),
      on(window, 'beforeunload', (event) => {
        if (this.isTooLong && !this.#board.hasStorage) event.preventDefault();
      }),
      this.#room.openText(this.#text),
      this.#board.onParting(() => this.finish()),
      this.#board.onRefused((change, refusal) => this.#takeBack(change, refusal)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  };

  #resumeDraft(): void {
    const draft = readDraft(this.#board, this.cardId, this.field);
    if (!draft) return;
    this.#hasDraft = true;
    this.#isCrowded = draft.isCrowded === true || draft.base !== this.#text.saved;
    this.#text.resume(draft.base, draft.text);
    this.#isCrowded &&= this.isTooLong;
  }

  /** The board has dropped an edit that no longer fits beside a teammate's. The field takes it back. */
  #takeBack(change: Change, refusal: Refusal): void {
    if (change.kind !== 'editText' || !isTooLong(refusal)) return;
    if (change.cardId !== this.cardId || change.field !== this.field) return;
    this.#text.resume(change.base, change.text);
    this.#isCrowded = this.isTooLong;
  }

  /** The browser's own history knows nothing of teammates' words, and ends at the first of them. */
  #stepHistory(event: Event, name = ''): void {
    const step = HISTORY[name];
    if (!step || this.#isComposing) return;
    event.preventDefault();
    this.#text[step]();
  }

  #read(element: HTMLTextAreaElement): void {
    // A pasted NUL is never saved, and would stay in the field unseen.
    for (let at; (at = element.value.indexOf('\0')) >= 0;) element.setRangeText('', at, at + 1);
    // One for one, so that the caret stays where it is.
    const value =
      this.field === 'description' ? element.value : element.value.replaceAll('\n', ' ');
    const replaced = this.#replaced ?? this.#readSelection();
    this.#replaced = undefined;
    this.#isComposing = false;
    this.#hasTyped = true;
    this.#text.type(value, replaced);
    this.#isCrowded &&= this.isTooLong;
  }

  #readSelection(): Span {
    const element = this.#element;
    return element ? { start: element.selectionStart, end: element.selectionEnd } : this.#selection;
  }

  #show(value: string, { start, end }: Span): void {
    this.#value = value;
    this.#refusal = this.#text.refusal;
    if (this.isTooLong || this.#hasDraft) {
      this.#hasDraft = this.isTooLong;
      const draft = { base: this.#text.saved, text: value, isCrowded: this.#isCrowded };
      writeDraft(this.#board, this.cardId, this.field, this.#hasDraft ? draft : null);
    }

    const element = this.#element;
    if (!element || element.value === value) return;
    const { selectionDirection } = element;
    element.value = value;
    // Safari moves the focus to any field whose selection is set.
    if (this.hasFocus) element.setSelectionRange(start, end, selectionDirection);
  }
}
