import type { SyncedBoard } from '$lib/sync/synced-board.svelte';
import type { Toasts } from '$lib/ui/toasts.svelte';
import { Actions, setActions } from './actions';
import { setCalendar, type Calendar } from './calendar.svelte';
import { setDialogs, type Dialogs } from './dialogs.svelte';
import { Editing, setEditing } from './editing.svelte';
import { Filters, setFilters } from './filters.svelte';
import { Focus, setFocus } from './focus';
import { Navigation, setNavigation, type Address } from './navigation.svelte';
import { Selection, setSelection } from './selection.svelte';
import { UndoStack } from './undo';

interface Given {
  readonly board: SyncedBoard;
  readonly toasts: Toasts;
  readonly calendar: Calendar;
  readonly dialogs: Dialogs;
}

/** Only the shell and the commands see these together. A component asks for the one it needs. */
export interface Pieces extends Given {
  readonly actions: Actions;
  readonly editing: Editing;
  readonly filters: Filters;
  readonly focus: Focus;
  readonly navigation: Navigation;
  readonly selection: Selection;
  readonly undoStack: UndoStack;
}

export function createPieces(given: Given, address: Address): Pieces {
  const { board, calendar, toasts } = given;
  const focus = new Focus();
  const selection = new Selection(board, () => address.week, focus);
  const navigation = new Navigation(address, calendar, selection, focus);
  const editing = new Editing(navigation, selection, focus);
  const undoStack = new UndoStack(board);
  const actions = new Actions(board, undoStack, toasts, selection);
  const filters = new Filters(board);
  return { ...given, actions, editing, filters, focus, navigation, selection, undoStack };
}

/** Call it while a component starts. */
export function sharePieces(pieces: Pieces): void {
  setActions(pieces.actions);
  setCalendar(pieces.calendar);
  setDialogs(pieces.dialogs);
  setEditing(pieces.editing);
  setFilters(pieces.filters);
  setFocus(pieces.focus);
  setNavigation(pieces.navigation);
  setSelection(pieces.selection);
}
