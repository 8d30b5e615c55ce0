import assert from 'node:assert/strict';
import type { Card, TextField } from '../../src/lib/model/card';
import type { Span } from '../../src/lib/model/text-doc';
import type { Clock } from '../../src/lib/sync/clock';
import { SharedText } from '../../src/lib/sync/shared-text';
import type { Dice } from './dice';
import { keysIn, type Ledger } from './ledger';
import { must } from './must';
import type { Tab } from './tab';

/** One person at one open field: the real shared text, and a caret that types one key at a time. */
export class Typist {
  readonly text: SharedText;
  readonly #tab: Tab;
  readonly #ledger: Ledger;
  #selection: Span = { start: 0, end: 0 };
  /** The keys typed since the caret was last put somewhere. Undefined until it has been. */
  #run: string[] | undefined;
  #composed: string | undefined;

  constructor(tab: Tab, card: Card, field: TextField, clock: Clock, ledger: Ledger) {
    this.#tab = tab;
    this.#ledger = ledger;
    const board = {
      ownCard: (id: string) => tab.engine.ownCard(id),
      confirmedCard: (id: string) => tab.engine.confirmedCard(id),
      change: (edit) => tab.engine.change([edit]),
    };
    const surface = {
      selection: () => this.#selection,
      show: (_, selection) => (this.#selection = selection),
      share: (keystrokes) => tab.broadcast({ cardId: card.id, keystrokes }),
    };
    this.text = new SharedText(card, field, board, surface, clock);
  }

  act(dice: Dice): void {
    if (this.#composed) return this.endComposition();
    if (!this.#run) this.#placeCaret(dice);
    const keys = (count: number) => Array.from({ length: count }, () => this.#ledger.newKey(dice));
    dice.weighted<() => void>([
      [60, () => keys(1 + dice.below(3)).forEach((key) => this.#commit(key))],
      [10, () => this.#commit(' ')],
      [8, () => this.#backspace()],
      [4, () => this.#placeCaret(dice)],
      [4, () => this.#compose(keys(2).join(''))],
      [2, () => this.#commit(keys(dice.chance(30) ? 70 : 5).join(''))],
      [3, () => this.#eraseAny(dice)],
      [4, () => this.#step('undo')],
      [2, () => this.#step('redo')],
    ])();
  }

  endComposition(): void {
    if (this.#composed) this.#commit(this.#composed);
  }

  close(): void {
    this.endComposition();
    const wasFit = !this.text.refusal;
    this.text.finish();
    this.text.close();
    // What could not be saved is a draft now, or was taken back.
    if (!wasFit || this.text.isAhead) this.#ledger.excuse(this.#memberId, this.text);
  }

  get #memberId(): string {
    return this.#tab.seat.person.memberId;
  }

  /** There are only three spots, so that people meet at them. */
  #placeCaret(dice: Dice): void {
    const { value } = this.text;
    const afterFirstWord = /Plan|Step/.exec(value);
    const at = must(dice.pick([0, value.length, afterFirstWord ? afterFirstWord.index + 4 : 0]));
    this.#selection = { start: at, end: at };
    this.#run = this.#ledger.newRun(this.text);
  }

  #compose(keys: string): void {
    this.text.startComposing();
    this.#composed = keys;
  }

  #commit(keys: string): void {
    this.#composed = undefined;
    this.#run?.push(...keysIn(keys));
    this.#ledger.typed(this.#memberId, this.text, keys);
    this.#replace(this.#selection, keys);
  }

  #backspace(): void {
    const key = this.#run?.at(-1);
    const { end } = this.#selection;
    if (!key || !this.text.value.slice(0, end).endsWith(key)) return;
    this.#ledger.erased(this.#memberId, must(this.#run?.pop()));
    this.#replace({ start: end - key.length, end }, '');
  }

  #eraseAny(dice: Dice): void {
    const key = dice.pick(keysIn(this.text.value));
    if (!key) return;
    const start = this.text.value.indexOf(key);
    this.#ledger.erased(this.#memberId, key);
    this.#replace({ start, end: start + key.length }, '');
    this.#run = undefined;
  }

  #step(step: 'undo' | 'redo'): void {
    this.text.follow();
    const before = keysIn(this.text.value);
    this.text[step]();
    const after = keysIn(this.text.value);
    for (const key of before.filter((one) => !after.includes(one))) {
      assert.ok(this.#ledger.isHandledBy(this.#memberId, key), `${step} took a teammate's ${key}`);
      this.#ledger.erased(this.#memberId, key);
    }
    for (const key of after.filter((one) => !before.includes(one))) this.#ledger.returned(key);
    this.#run = undefined;
  }

  #replace(was: Span, keys: string): void {
    const { value } = this.text;
    this.#selection = { start: was.start + keys.length, end: was.start + keys.length };
    this.text.type(value.slice(0, was.start) + keys + value.slice(was.end), was);
  }
}
