import { SharedText } from '$lib/card/shared-text.svelte';
import type { Card } from '$lib/model/card';
import {
  addWeeks,
  daysOf,
  isWeek,
  weekOf,
  type CalendarDate,
  type Day,
  type Week,
} from '$lib/model/week';
import type { SyncedBoard } from '$lib/sync/synced-board.svelte';
import type { Toasts } from '$lib/ui/toasts.svelte';
import { createContext, flushSync } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { Actions } from './actions';
import { Address } from './address.svelte';
import { Calendar } from './calendar.svelte';
import { addButton, cardElement, columnElement, reveal } from './elements';
import { Filters } from './filters.svelte';
import { Selection } from './selection.svelte';
import { revealCard } from './sliding.svelte';
import { UndoStack } from './undo';

export type Sheet =
  'palette' | 'deleted' | 'export' | 'import' | 'shortcuts' | 'carry' | 'sign-out';

/** One person's view of the board: which week, what is selected or being typed, what they can do. */
export class Planner {
  readonly board: SyncedBoard;
  readonly toasts: Toasts;
  readonly calendar: Calendar;
  readonly address: Address;
  readonly filters: Filters;
  readonly selection: Selection;
  readonly undoStack: UndoStack;
  readonly actions: Actions;

  /** The dialog that is open over the board. */
  sheet = $state<Sheet | null>(null);
  /** The title being edited in place. It outlives its editor, which goes if the card is moved. */
  renaming = $state.raw<SharedText | null>(null);
  /** What is typed in each day's new card. A refused title waits here, even across weeks. */
  readonly drafts = new SvelteMap<Day, string>();
  /** On a phone, the one day on show, as an index from Monday. */
  shownWeekday = $state<number | null>(null);

  /** Must be made while a component starts. */
  constructor(board: SyncedBoard, toasts: Toasts, start: { today: CalendarDate; filters: string }) {
    this.board = board;
    this.toasts = toasts;
    this.calendar = new Calendar(start.today);
    this.address = new Address(this.calendar, () => {
      const wasOpen = this.sheet !== null;
      this.sheet = null;
      return wasOpen;
    });
    this.filters = new Filters(board, start.filters);
    this.selection = new Selection(board, () => this.week);
    this.undoStack = new UndoStack(board);
    this.actions = new Actions(board, this.undoStack, toasts, this.selection);
  }

  get week(): Week {
    return this.address.week;
  }

  /** The day that stands for "here" when neither the pointer nor a card names one. */
  get homeDay(): Day {
    const { markedDay, thisWeek } = this.calendar;
    const shown = this.shownWeekday === null ? undefined : daysOf(this.week)[this.shownWeekday];
    if (shown) return shown;
    return this.week === thisWeek ? markedDay : (this.selection.current?.day ?? this.week);
  }

  goTo(week: Week): void {
    if (week !== this.week) this.selection.clear();
    this.address.showWeek(week);
  }

  stepWeek(weeks: number): void {
    const week: string = addWeeks(this.week, weeks);
    if (isWeek(week)) this.goTo(week);
  }

  goToThisWeek(): void {
    if (this.week !== this.calendar.thisWeek) this.selection.clear();
    this.address.showWeek(null);
    flushSync();
    reveal(columnElement(this.calendar.markedDay));
  }

  openCard(card: Card): void {
    this.selection.ids = [card.id];
    this.address.openCard(card.id, weekOf(card.day));
  }

  closeCard(): void {
    const { cardId } = this.address;
    this.address.closeCard();
    if (cardId) this.settleOn(cardId, this.homeDay);
  }

  /** Selects a card. If it is not on show, the focus goes to a day's "Add card" instead. */
  settleOn(cardId: string | undefined, day: Day): void {
    this.selection.picking = false;
    this.selection.select(...(cardId ? [cardId] : []));
    if (!this.selection.current && this.board.hasWeek(this.week)) addButton(day)?.focus();
  }

  /** Opens a new card with the caret in it, at once, so that the very next key lands there. */
  compose(day: Day): void {
    this.address.closeCard();
    if (!this.drafts.has(day)) this.drafts.set(day, '');
    flushSync();
    const field = columnElement(day)?.querySelector<HTMLElement>('[data-composer] textarea');
    field?.focus({ preventScroll: true });
    revealCard(field?.closest<HTMLElement>('[data-composer]'));
  }

  rename(card: Card, caret?: number): void {
    this.selection.ids = [card.id];
    // A title that is too long stays in its editor after the focus has left.
    if (this.renaming?.cardId !== card.id) {
      this.renaming = new SharedText(this.board, card.id, 'title', caret);
    }
    flushSync();
    cardElement(card.id)?.querySelector('textarea')?.focus();
  }
}

export const [getPlanner, setPlanner] = createContext<Planner>();
