import type { Change, Refusal } from '$lib/model/change';
import { refusalMessage } from '$lib/model/refusals';
import type { Pieces } from '$lib/planning/pieces';
import { isTooLong, writeDraft } from '$lib/sync/drafts';

const NAMED_CHARS = 30;

type Needs = Pick<Pieces, 'board' | 'navigation' | 'toasts'>;

/**
 * Says why the database turned a change down. An edit made offline may be merged past its limit
 * long after its editor has closed: its words are kept as a draft, for when the card is opened.
 */
export function reportRefusal(
  needs: Needs & Pick<Pieces, 'editing'>,
  change: Change,
  refusal: Refusal,
): void {
  const { board, editing, navigation, toasts } = needs;
  if (change.kind !== 'editText' || !isTooLong(refusal)) {
    return void toasts.show(refusalMessage(refusal));
  }
  const { cardId, field, base, text } = change;
  const inPlace = field === 'title' && editing.renaming?.cardId === cardId;
  // An editor that is open takes the words back, and explains, by itself.
  if (inPlace || navigation.openCardId === cardId) return;
  writeDraft(board, cardId, field, { base, text });
  offerDraft(needs, cardId, "Your words and a teammate's are too long together.");
}

/** Tells of words that are not saved and no longer on show, with the way back to them. */
export function offerDraft(
  { board, navigation, toasts }: Needs,
  cardId: string,
  reason: string,
): void {
  async function run(): Promise<void> {
    const card = board.card(cardId) ?? (await board.loadCard(cardId).catch(() => undefined));
    if (card) navigation.openCard(card);
  }
  const title = [...(board.card(cardId)?.title ?? '')];
  const start = title.slice(0, NAMED_CHARS).join('') + (title.length > NAMED_CHARS ? '...' : '');
  const text = `${reason} What you typed is kept in ${start ? `“${start}”` : 'the card'}.`;
  // A panel that closes may hold several such texts. They share one note.
  if (!toasts.shown.some((toast) => toast.text === text))
    toasts.show(text, { label: 'Open card', run });
}
