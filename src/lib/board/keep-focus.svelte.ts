import { untrack } from 'svelte';
import { shortName } from '$lib/model/member';
import { formatDate, weekOf, type Day } from '$lib/model/week';
import { getActions } from '$lib/planning/actions';
import { getEditing } from '$lib/planning/editing.svelte';
import { getFocus } from '$lib/planning/focus';
import { getNavigation } from '$lib/planning/navigation.svelte';
import { getSelection } from '$lib/planning/selection.svelte';
import { getBoard } from '$lib/sync/synced-board.svelte';
import { getToasts } from '$lib/ui/toasts.svelte';

const PAUSE_MS = 1_000;

/** Looks after the focus while cards move or vanish under it. Call it while a component starts. */
export function keepFocus(): void {
  const actions = getActions();
  const board = getBoard();
  const editing = getEditing();
  const focus = getFocus();
  const navigation = getNavigation();
  const selection = getSelection();
  const toasts = getToasts();
  let lastDay: Day | undefined;
  let renamingOn: Day | undefined;

  // Moving a card rebuilds or re-inserts its element, which drops the focus.
  $effect(() => {
    const card = selection.current;
    if (card) board.cardsOn(card.day);
    if (document.activeElement === document.body) {
      // A title that was being typed takes the next key, or that key would run a shortcut.
      const isRenamed = card && untrack(() => editing.renaming)?.cardId === card.id;
      if (card) focus.moveQuietly(isRenamed ? 'renaming' : `card:${card.id}`);
      // If a teammate took it away, no other card inherits the keys that were meant for it.
      else if (lastDay && selection.ids.length > 0) focus.moveQuietly(`add-button:${lastDay}`);
    }
    lastDay = card?.day;
  });

  // Editing in place ends when the card leaves the week on show.
  $effect(() => {
    const card = editing.renaming && board.card(editing.renaming.cardId);
    if (!card) return;
    if (!card.deleted && weekOf(card.day) === navigation.week) return void (renamingOn = card.day);
    untrack(() => {
      editing.renaming = null;
      const changer = board.member(card.changedBy);
      const wasTaken = card.deleted || card.day !== renamingOn;
      if (!changer || !wasTaken) return;
      ignoreTypingUntilPause();
      const undo = { label: 'Undo', run: () => actions.restore([card]) };
      if (card.deleted) toasts.show(`${shortName(changer)} deleted this card`, undo);
      else toasts.show(`${shortName(changer)} moved this card to ${formatDate(card.day)}`);
    });
  });
}

/** The rest of a word whose field has gone must not run as shortcuts. */
function ignoreTypingUntilPause(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const stop = (): void => listening.abort();
  let pause = setTimeout(stop, PAUSE_MS);
  const ignore = (event: KeyboardEvent): void => {
    if (event.metaKey || event.ctrlKey || !/^(.|Enter|Backspace)$/u.test(event.key)) return;
    event.preventDefault();
    clearTimeout(pause);
    pause = setTimeout(stop, PAUSE_MS);
  };
  addEventListener('keydown', ignore, options);
  addEventListener('pointerdown', stop, options);
}
