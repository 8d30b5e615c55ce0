import type { Card } from './card';
import { formatDate, weekdayName, type CalendarDate, type Day } from './week';

export const SOMEDAY = 'someday';

/** Where cards are listed: a day's column, or the tray of cards with no day. */
export type Place = Day | typeof SOMEDAY;

/** A place as a change names it. Without the flag, it is the day itself. */
export interface Destination {
  readonly day: Day;
  readonly someday?: boolean;
}

export function placeOf({ day, someday }: Destination): Place {
  return someday ? SOMEDAY : day;
}

/** A card in Someday keeps a real day, for programs that read one: `keptDay`. */
export function destination(place: Place, keptDay: Day): Destination {
  return place === SOMEDAY ? { day: keptDay, someday: true } : { day: place };
}

/** "Wednesday", "Someday" */
export function placeName(place: Place): string {
  return place === SOMEDAY ? 'Someday' : weekdayName(place);
}

/** "Wed 12 Nov", with the year if it is not `today`'s, or "Someday" */
export function formatPlace(place: Place, today?: CalendarDate): string {
  const name = placeName(place);
  return place === SOMEDAY ? name : `${name.slice(0, 3)} ${formatDate(place, today)}`;
}

/** The place whose limit the card counts towards. Someday counts only its open cards. */
export function countedIn(card: Card | undefined): Place | undefined {
  return !card || card.deleted || (card.someday && card.done) ? undefined : placeOf(card);
}
