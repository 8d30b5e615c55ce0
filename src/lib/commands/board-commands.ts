import { goto } from '$app/navigation';
import { dayUnderPointer, isTyping } from '$lib/board/elements';
import type { Planner, Sheet } from '$lib/board/planner.svelte';
import type { Direction } from '$lib/board/selection.svelte';
import { weekOf } from '$lib/model/week';
import { copyText } from '$lib/ui/clipboard';
import { weekAsMarkdown } from '$lib/model/markdown';
import { onBoard, withCards, type Command } from './command';

const show = (sheet: Sheet) => (planner: Planner) => void (planner.sheet = sheet);

function search(planner: Planner): void {
  if (isTyping()) {
    // The editor closes as the palette opens, so the focus needs another place to come back to.
    const field = document.activeElement;
    const add = field?.closest('[data-day]')?.querySelector<HTMLElement>('[data-add]');
    (field?.closest<HTMLElement>('[data-card]') ?? add)?.focus({ preventScroll: true });
  }
  planner.sheet = 'palette';
}

async function reverse(planner: Planner, way: 'undo' | 'redo'): Promise<void> {
  const { message, cards } = await planner.undoStack[way]();
  planner.toasts.update('undo', message);
  const onShow = cards.filter((card) => !card.deleted && weekOf(card.day) === planner.week);
  if (onShow.length === 1 && !planner.address.cardId) {
    planner.selection.select(...onShow.map(({ id }) => id));
  }
}

async function copyWeek({ board, week, toasts }: Planner): Promise<void> {
  const note = weekAsMarkdown(
    week,
    (day) => board.cardsOn(day),
    (id) => board.member(id),
  );
  const copied = await copyText(note);
  toasts.show(copied ? 'Week copied as Markdown' : 'This browser would not let Tack copy.');
}

const DIRECTIONS: Record<Direction, string> = {
  Up: 'above',
  Down: 'below',
  Left: 'to the left',
  Right: 'to the right',
};

const arrowCommands = [false, true].flatMap((extend) =>
  (Object.keys(DIRECTIONS) as Direction[]).map((direction): Command => ({
    id: `${extend ? 'extend' : 'select'}-${direction}`,
    section: 'Selecting',
    title: `${extend ? 'Also select' : 'Select'} the card ${DIRECTIONS[direction]}`,
    keys: [`${extend ? 'Shift+' : ''}Arrow${direction}`],
    keysOnly: true,
    repeats: true,
    when: onBoard,
    run: (planner) => planner.selection.step(direction, planner.homeDay, extend),
  })),
);

export const BOARD_COMMANDS: readonly Command[] = [
  {
    id: 'add',
    section: 'Board',
    title: 'Add card',
    keys: ['N'],
    when: onBoard,
    run: (planner) => planner.compose(dayUnderPointer() ?? planner.homeDay),
  },
  {
    id: 'palette',
    section: 'Board',
    title: 'Search',
    keys: ['Mod+K', '/'],
    keysOnly: true,
    run: search,
  },
  {
    id: 'previous-week',
    section: 'Board',
    title: 'Previous week',
    keys: ['['],
    run: (planner) => planner.stepWeek(-1),
  },
  {
    id: 'next-week',
    section: 'Board',
    title: 'Next week',
    keys: [']'],
    run: (planner) => planner.stepWeek(1),
  },
  {
    id: 'this-week',
    section: 'Board',
    title: 'This week',
    keys: ['T'],
    run: (planner) => planner.goToThisWeek(),
  },
  {
    id: 'carry-over',
    section: 'Board',
    title: 'Carry over',
    keys: ['C'],
    when: ({ address, week, calendar }) => address.onBoard && week === calendar.thisWeek,
    run: show('carry'),
  },
  {
    id: 'my-cards',
    section: 'Board',
    title: 'My cards',
    keys: ['M'],
    when: onBoard,
    run: ({ filters, board }) => filters.toggle(board.me.id),
  },
  {
    id: 'clear-filters',
    section: 'Board',
    title: 'Clear filters',
    when: ({ filters }) => filters.count > 0,
    run: ({ filters }) => filters.clear(),
  },
  {
    id: 'undo',
    section: 'Board',
    title: 'Undo',
    keys: ['Mod+Z'],
    when: onBoard,
    run: (planner) => reverse(planner, 'undo'),
  },
  {
    id: 'redo',
    section: 'Board',
    title: 'Redo',
    keys: ['Mod+Shift+Z'],
    when: onBoard,
    run: (planner) => reverse(planner, 'redo'),
  },
  { id: 'shortcuts', section: 'Board', title: 'Shortcuts', keys: ['?'], run: show('shortcuts') },
  ...arrowCommands,
  {
    id: 'deselect',
    section: 'Selecting',
    title: 'Select nothing',
    keys: ['Escape'],
    keysOnly: true,
    when: withCards,
    run: ({ selection }) => {
      selection.clear();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    },
  },
  { id: 'deleted', section: 'More', title: 'Recently deleted', run: show('deleted') },
  {
    id: 'copy-week',
    section: 'More',
    title: 'Copy week as Markdown',
    when: ({ board, week }) => board.hasWeek(week),
    run: copyWeek,
  },
  { id: 'export', section: 'More', title: 'Export', run: show('export') },
  { id: 'import', section: 'More', title: 'Import', run: show('import') },
  { id: 'print', section: 'More', title: 'Print week', when: onBoard, run: () => print() },
  { id: 'profile', section: 'More', title: 'Profile', run: () => goto('/profile') },
  { id: 'team', section: 'More', title: 'Team', run: () => goto('/team') },
  { id: 'sign-out', section: 'More', title: 'Sign out', run: show('sign-out') },
];
