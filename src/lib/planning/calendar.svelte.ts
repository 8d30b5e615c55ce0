import {
  addWeeks,
  nearestDay,
  weekdayName,
  weekOf,
  type CalendarDate,
  type Day,
  type Week,
} from '$lib/model/week';
import { Listeners } from '$lib/sync/listeners';

/** The viewer's own date. The shell moves it on at midnight and after sleep. */
export class Calendar {
  #today: CalendarDate;
  readonly #weekEnding = new Listeners<[next: Week]>();

  constructor(today: CalendarDate) {
    this.#today = $state(today);
  }

  get today(): CalendarDate {
    return this.#today;
  }

  set today(date: CalendarDate) {
    if (weekOf(date) !== this.thisWeek) this.#weekEnding.tell(weekOf(date));
    this.#today = date;
  }

  /** Today, or Friday standing in for a weekend. */
  readonly markedDay: Day = $derived.by(() => nearestDay(this.today));
  readonly thisWeek: Week = $derived.by(() => weekOf(this.today));

  /** Whether "Carry over" is offered on a week: this one, and from Friday on the next one too. */
  carriesInto(week: Week): boolean {
    const isEnding = weekdayName(this.markedDay) === 'Friday';
    return week === this.thisWeek || (isEnding && week === addWeeks(this.thisWeek, 1));
  }

  /** Tells just before `thisWeek` becomes another. */
  onWeekEnding(listener: (next: Week) => void): () => void {
    return this.#weekEnding.add(listener);
  }
}
