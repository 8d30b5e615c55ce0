import {
  localDate,
  nearestDay,
  weekOf,
  type CalendarDate,
  type Day,
  type Week,
} from '$lib/model/week';

const CHECK_EVERY_MS = 15_000;

/** The viewer's own date, which moves on at midnight and after sleep. */
export class Calendar {
  today: CalendarDate;

  constructor(today: CalendarDate) {
    this.today = $state(today);
  }

  /** Today, or Friday standing in for a weekend. */
  readonly markedDay: Day = $derived.by(() => nearestDay(this.today));
  readonly thisWeek: Week = $derived.by(() => weekOf(this.today));

  /** Keeps `today` true to the clock, until the returned function is called. */
  follow(): () => void {
    const check = (): void => void (this.today = localDate());
    const timer = setInterval(check, CHECK_EVERY_MS);
    const listening = new AbortController();
    for (const type of ['visibilitychange', 'focus', 'online']) {
      addEventListener(type, check, { signal: listening.signal });
    }
    check();
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }
}
