import { localDate } from '$lib/model/week';
import type { Calendar } from '$lib/planning/calendar.svelte';

const CHECK_EVERY_MS = 15_000;

/** Keeps the calendar true to the clock, until the returned function is called. */
export function followDate(calendar: Calendar): () => void {
  const check = (): void => void (calendar.today = localDate());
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
