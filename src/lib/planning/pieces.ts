import type { SyncedBoard } from '$lib/sync/synced-board.svelte';
import type { Toasts } from '$lib/ui/toasts.svelte';
import { Actions, setActions } from './actions';
import { setCalendar, type Calendar } from './calendar.svelte';
import { Columns, setColumns } from './columns.svelte';
import { setDialogs, type Dialogs } from './dialogs.svelte';
import { DropTargets, setDropTargets } from './drop-targets';
import { Editing, setEditing } from './editing.svelte';
import { Filters, setFilters } from './filters.svelte';
import { Focus, setFocus } from './focus';
import { Navigation, setNavigation, type Address } from './navigation.svelte';
import { Notes, setNotes } from './notes';
import { Refusals, setRefusals } from './refusals';
import { Selection, setSelection } from './selection.svelte';
import { setTray, Tray } from './tray.svelte';
import { UndoStack } from './undo';
import { setWhatChanged, WhatChanged } from './what-changed.svelte';

interface Given {
  readonly board: SyncedBoard;
  readonly toasts: Toasts;
  readonly calendar: Calendar;
  readonly dialogs: Dialogs;
}

/** Only the shell and the commands see these together. A component asks for the one it needs. */
export interface Pieces extends Given {
  readonly actions: Actions;
  readonly columns: Columns;
  readonly editing: Editing;
  readonly filters: Filters;
  readonly focus: Focus;
  readonly navigation: Navigation;
  readonly notes: Notes;
  readonly refusals: Refusals;
  readonly selection: Selection;
  readonly tray: Tray;
  readonly undoStack: UndoStack;
  readonly whatChanged: WhatChanged;
}

export function createPieces(given: Given, address: Address): Pieces {
  const { board, calendar, toasts } = given;
  const focus = new Focus();
  const tray = new Tray(board);
  const columns = new Columns(board, () => address.week, tray);
  const selection = new Selection(columns, focus);
  const navigation = new Navigation(address, calendar, selection, focus, tray);
  const editing = new Editing(navigation, selection, focus);
  const undoStack = new UndoStack(board);
  const notes = new Notes({ board, columns, focus, navigation, selection, toasts, undoStack });
  const actions = new Actions({ board, calendar, notes, toasts, undoStack });
  const whatChanged = new WhatChanged(() => address.week);
  const filters = new Filters(board, whatChanged);
  const refusals = new Refusals({ actions, board, editing, navigation, toasts, undoStack });
  const view = { columns, editing, filters, focus, navigation, selection, tray, whatChanged };
  return { ...given, ...view, actions, notes, refusals, undoStack };
}

/** Call it while a component starts. */
export function sharePieces(pieces: Pieces): void {
  setActions(pieces.actions);
  setCalendar(pieces.calendar);
  setColumns(pieces.columns);
  setDialogs(pieces.dialogs);
  setDropTargets(new DropTargets());
  setEditing(pieces.editing);
  setFilters(pieces.filters);
  setFocus(pieces.focus);
  setNavigation(pieces.navigation);
  setNotes(pieces.notes);
  setRefusals(pieces.refusals);
  setSelection(pieces.selection);
  setTray(pieces.tray);
  setWhatChanged(pieces.whatChanged);
}
