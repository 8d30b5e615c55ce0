import { createContext, flushSync } from 'svelte';
import type { Card } from '$lib/model/card';
import { addWeeks, daysOf, isWeek, weekOf, type Day, type Week } from '$lib/model/week';
import type { Calendar } from './calendar.svelte';
import type { Focus } from './focus';
import type { Selection } from './selection.svelte';

/** Where the week on show and the open card are kept. A step shows in them at once. */
export interface Address {
  readonly week: Week;
  readonly cardId: string | null;
  /** False on the Team page, say. */
  readonly onBoard: boolean;
  /** Null stands for whichever week is current. */
  showWeek(week: Week | null): void;
  openCard(cardId: string, week: Week): void;
  closeCard(): void;
}

/** Where one person is: which week, which day of it, and which card is open. */
export class Navigation {
  /** On a phone, the one day on show, as an index from Monday. */
  shownWeekday = $state<number | null>(null);
  /** The board supplies this while it is on the page. */
  dayUnderPointer: (() => Day | undefined) | undefined;

  readonly #address: Address;
  readonly #calendar: Calendar;
  readonly #selection: Selection;
  readonly #focus: Focus;

  constructor(address: Address, calendar: Calendar, selection: Selection, focus: Focus) {
    this.#address = address;
    this.#calendar = calendar;
    this.#selection = selection;
    this.#focus = focus;
  }

  get week(): Week {
    return this.#address.week;
  }

  get openCardId(): string | null {
    return this.#address.cardId;
  }

  get onBoard(): boolean {
    return this.#address.onBoard;
  }

  /** The day that stands for "here" when neither the pointer nor a card names one. */
  get homeDay(): Day {
    const { markedDay, thisWeek } = this.#calendar;
    const shown = this.shownWeekday === null ? undefined : daysOf(this.week)[this.shownWeekday];
    if (shown) return shown;
    return this.week === thisWeek ? markedDay : (this.#selection.current?.day ?? this.week);
  }

  goTo(week: Week): void {
    if (week !== this.week) this.#selection.clear();
    this.#address.showWeek(week);
  }

  stepWeek(weeks: number): void {
    const week: string = addWeeks(this.week, weeks);
    if (isWeek(week)) this.goTo(week);
  }

  goToThisWeek(): void {
    if (this.week !== this.#calendar.thisWeek) this.#selection.clear();
    this.#address.showWeek(null);
    flushSync();
    this.#focus.reveal(`column:${this.#calendar.markedDay}`);
  }

  openCard(card: Card): void {
    this.#selection.ids = [card.id];
    this.#address.openCard(card.id, weekOf(card.day));
  }

  /** Closes the open card and selects it on the board. */
  closeCard(): void {
    const cardId = this.openCardId;
    this.leaveCard();
    if (cardId) this.#selection.settleOn(cardId, this.homeDay);
  }

  /** Closes the open card, for a caller that has another place for the focus. */
  leaveCard(): void {
    this.#address.closeCard();
  }
}

export const [getNavigation, setNavigation] = createContext<Navigation>();
