import { createContext } from 'svelte';
import { nearestDay, weekOf, type CalendarDate, type Day, type Week } from '$lib/model/week';

/** The viewer's own date. The shell moves it on at midnight and after sleep. */
export class Calendar {
  today: CalendarDate;

  constructor(today: CalendarDate) {
    this.today = $state(today);
  }

  /** Today, or Friday standing in for a weekend. */
  readonly markedDay: Day = $derived.by(() => nearestDay(this.today));
  readonly thisWeek: Week = $derived.by(() => weekOf(this.today));
}

export const [getCalendar, setCalendar] = createContext<Calendar>();
