import { createContext } from 'svelte';
import type { Pieces } from './pieces';

const [getPieces, setPieces] = createContext<Pieces>();

/** The shell shares the pieces together. A component can only ask for one, while it starts. */
export { setPieces };

function getter<Name extends keyof Pieces>(name: Name): () => Pieces[Name] {
  return () => getPieces()[name];
}

export const getActions = getter('actions');
export const getCalendar = getter('calendar');
export const getColumns = getter('columns');
export const getDialogs = getter('dialogs');
export const getDropTargets = getter('dropTargets');
export const getEditing = getter('editing');
export const getFilters = getter('filters');
export const getFocus = getter('focus');
export const getNavigation = getter('navigation');
export const getNotes = getter('notes');
export const getRefusals = getter('refusals');
export const getSelection = getter('selection');
export const getTray = getter('tray');
export const getWhatChanged = getter('whatChanged');
