import { createContext } from 'svelte';
import { amount } from '$lib/model/amount';
import type { Card } from '$lib/model/card';
import type { Change, Refusal } from '$lib/model/change';
import { isTooLong } from '$lib/model/fields';
import { newId } from '$lib/model/id';
import { shortName } from '$lib/model/member';
import { reachesDeleted } from '$lib/model/reducer';
import { refusalMessage } from '$lib/model/refusals';
import { excerpt } from '$lib/model/text';
import { readUnsaved, writeDraft, writeUnsaved, type Unsaved } from '$lib/sync/storage/drafts';
import { copyText } from '$lib/ui/clipboard';
import type { Pieces } from './pieces';

type Needs = Pick<Pieces, 'actions' | 'board' | 'editing' | 'navigation' | 'toasts' | 'undoStack'>;

const UNSAVED_TOPIC = 'unsaved words';

/** What a person typed into a change. Undo's changes, which carry `expect`, hold nothing new. */
function wordsOf(change: Change): string {
  if ('expect' in change && change.expect) return '';
  if (change.kind === 'editText') return change.text;
  if (change.kind === 'addItem') return change.item.text;
  if (change.kind !== 'addCard') return '';
  const items = (change.checklist ?? []).map((item) => `- ${item.text}`);
  return [change.title, change.description, ...items].filter(Boolean).join('\n');
}

/** The words as a change that may well be accepted, if there is one. */
function secondTry({ change, refusal }: Unsaved): Change | undefined {
  if (change.kind === 'addCard' && refusal === 'assignee_missing') {
    return { ...change, assigneeId: null };
  }
  if (change.kind !== 'editText' || refusal !== 'item_missing') return undefined;
  const item = { id: newId(), text: change.text, done: false };
  return { kind: 'addItem', cardId: change.cardId, item };
}

/** Tells a member of what could not be saved, and keeps every word of it on offer. */
export class Refusals {
  readonly #needs: Needs;
  /** For each card that a teammate deleted, this tab's changes that it turned down. */
  readonly #held = new Map<string, Change[]>();
  /** The cards that this tab has brought back. */
  readonly #restored = new Set<string>();
  #unsaved: Unsaved[] = [];

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Offers what earlier visits left, and listens. Returns the way to stop. */
  start(): () => void {
    this.#offer(readUnsaved(this.#needs.board));
    return this.#needs.board.onRefused((change, refusal) => this.report(change, refusal));
  }

  report(change: Change, refusal: Refusal): void {
    const { board, editing, navigation, toasts } = this.#needs;
    const card = 'cardId' in change ? board.ownCard(change.cardId) : undefined;
    if (refusal === 'card_missing' && card?.deleted) return this.#offerCard(card, change);
    // The card is back already, with the words on it. Other changes were ahead of the Undo.
    if (refusal === 'card_missing' && card && reachesDeleted(change)) return;
    if (refusal === 'card_missing' && card && this.#restored.has(card.id)) {
      return void (change.kind !== 'deleteCard' && board.change(change));
    }

    if (change.kind === 'editText' && isTooLong(refusal)) {
      const { cardId, field, base, text } = change;
      const inPlace = field === 'title' && editing.renaming?.cardId === cardId;
      // An editor that is open takes the words back, and explains, by itself.
      if (inPlace || navigation.openCardId === cardId) return;
      writeDraft(board, cardId, field, { base, text, isCrowded: true });
      return this.offerDraft(cardId, "Your words and a teammate's are too long together.");
    }
    // Only imports give two cards one id, and an import tells how it went by itself.
    if (refusal === 'card_exists' && 'cardId' in change)
      return this.#needs.undoStack.disown(change.cardId);
    if (!wordsOf(change)) toasts.show(refusalMessage(refusal));
    else this.keep({ change, refusal });
  }

  /** Keeps words that have no field to go back to, until the member uses or dismisses them. */
  keep(unsaved: Unsaved): void {
    const words = wordsOf(unsaved.change);
    const stored = readUnsaved(this.#needs.board);
    const others = (stored.length > 0 ? stored : this.#unsaved).filter(
      // An editor and the outbox may each hand in the same typing, one a few keys behind.
      ({ change }) => !isSameText(change, unsaved.change) && wordsOf(change) !== words,
    );
    const longer = this.#unsaved.find(
      ({ change }) => isSameText(change, unsaved.change) && wordsOf(change).includes(words),
    );
    this.#offer([...others, longer ?? unsaved]);
  }

  /** Tells of a draft that is no longer on show, with the way back to it. */
  offerDraft(cardId: string, reason: string): void {
    const { board, navigation, toasts } = this.#needs;
    async function run(): Promise<void> {
      const card = board.card(cardId) ?? (await board.loadCard(cardId).catch(() => undefined));
      if (card) navigation.openCard(card);
    }
    const title = board.card(cardId)?.title;
    const text = `${reason} What you typed is kept in ${title ? `“${excerpt(title)}”` : 'the card'}.`;
    // A panel that closes may hold several such texts. They share one note.
    if (toasts.shown.every((toast) => toast.text !== text)) {
      toasts.show(text, { label: 'Open card', run });
    }
  }

  /** Words have landed on the deleted card. Other changes wait here, and follow it back. */
  #offerCard(card: Card, change: Change): void {
    const { actions, board, navigation, toasts } = this.#needs;
    const held = this.#held.get(card.id) ?? [];
    if (change.kind === 'deleteCard') return;
    if (!reachesDeleted(change)) this.#held.set(card.id, [...held, change]);
    // The open card says so itself.
    else if (card.changedBy === board.me.id || navigation.openCardId === card.id) return;

    const deleter = board.member(card.changedBy);
    const who = deleter?.id === board.me.id ? 'You' : deleter ? shortName(deleter) : 'Someone';
    const run = (): void => {
      if (actions.restore([card])) return;
      this.#restored.add(card.id);
      for (const again of this.#held.get(card.id) ?? []) board.change(again);
      this.#held.delete(card.id);
    };
    toasts.keep({
      topic: card.id,
      text: `${who} deleted '${excerpt(card.title, 60)}'`,
      action: {
        label: 'Undo',
        run,
        isSpent: () => !this.#held.has(card.id) && !board.card(card.id)?.deleted,
      },
      dismissed: () => this.#held.delete(card.id),
    });
  }

  #offer(unsaved: Unsaved[]): void {
    const { actions, board, toasts } = this.#needs;
    this.#unsaved = unsaved;
    writeUnsaved(board, unsaved);
    const last = unsaved.at(-1);
    if (!last) return;

    const again = unsaved.map(secondTry);
    const words = unsaved.map(({ change }) => wordsOf(change));
    const more = words.length > 1 ? ` and ${amount(words.length - 1, 'more', 'more')}` : '';
    const text = `${refusalMessage(last.refusal)} Not saved: “${excerpt(wordsOf(last.change), 200)}”${more}`;
    const add = (): void => {
      const refusals = again.map((change) => change && actions.run('Added back', [change]));
      const left = unsaved.flatMap((one, at) =>
        refusals[at] ? { ...one, refusal: refusals[at] } : [],
      );
      this.#offer(left);
    };
    const copy = async (): Promise<void> => {
      const isCopied = await copyText(words.join('\n'));
      this.#offer(isCopied ? [] : unsaved);
      toasts.show(isCopied ? 'Copied' : 'The browser would not copy it.');
    };
    const action = again.every(Boolean)
      ? { label: 'Add it back', run: add }
      : { label: 'Copy', run: copy };
    toasts.keep({ topic: UNSAVED_TOPIC, text, action, dismissed: () => this.#offer([]) });
  }
}

function isSameText(a: Change, b: Change): boolean {
  return (
    a.kind === 'editText' && b.kind === 'editText' && a.cardId === b.cardId && a.field === b.field
  );
}

export const [getRefusals, setRefusals] = createContext<Refusals>();
