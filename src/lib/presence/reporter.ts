import type { Week } from '$lib/model/week';
import { atRest, hasMarkers, placeKey, type Activity, type ReportedDrag } from './activity';
import { REPORT_GAP_MS, repeatMs } from './pace';

interface Audience {
  /** Whether any teammate is in the room. */
  isPresent(): boolean;
  /** Whether a teammate has the card open. */
  hasOpen(cardId: string): boolean;
  /** The time between drag positions, or null when no teammate has that week on show. */
  dragGapMs(week: Week | null): number | null;
  send(activity: Activity, idleMs: number, isDragOnly: boolean): void;
}

type FindCard = (id: string) => Parameters<typeof placeKey>[0] | undefined;

/** Holds what this tab is doing, and tells the room no more often than it needs to know. */
export class Reporter {
  readonly #audience: Audience;
  readonly #findCard: FindCard;
  #activity = atRest(null);
  /** What the room believes, or null when a report is owed whatever it says. */
  #told: Activity | null = this.#activity;
  #toldAt = -Infinity;
  #activeAt = performance.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(audience: Audience, findCard: FindCard) {
    this.#audience = audience;
    this.#findCard = findCard;
  }

  get activity(): Activity {
    return this.#activity;
  }

  update(part: Partial<Activity>): void {
    this.#activity = { ...this.#activity, ...part };
    this.#activeAt = performance.now();
    this.review();
  }

  /** A new visit has said nothing yet but its week, which Presence carries. */
  restart(): void {
    this.#told = atRest(this.#activity.week);
    this.review();
  }

  /** A newcomer knows only the week that Presence holds for this tab. */
  greet(trackedWeek: Week | null): void {
    const isNews = hasMarkers(this.#activity) || this.#activity.week !== trackedWeek;
    if (isNews) this.repeat();
  }

  repeat(): void {
    this.#told = null;
    this.review();
  }

  /** Call when the audience changes. It sets the one timer, or clears it if nothing is owed. */
  review(): void {
    clearTimeout(this.#timer);
    const gapMs = this.#audience.isPresent() ? this.#gapMs() : null;
    if (gapMs === null) return;
    const waitMs = Math.max(0, this.#toldAt + gapMs - performance.now());
    this.#timer = setTimeout(() => this.#report(), waitMs);
  }

  #gapMs(): number | null {
    const told = this.#told;
    const next = this.#visible();
    if (!told) return REPORT_GAP_MS;
    if (JSON.stringify(next.drag) !== JSON.stringify(told.drag)) {
      return this.#audience.dragGapMs(next.week) ?? REPORT_GAP_MS;
    }
    if (JSON.stringify(next) !== JSON.stringify(told)) return REPORT_GAP_MS;
    return hasMarkers(next) ? repeatMs(next) : null;
  }

  /** A drag or a field that nobody can see is not sent. */
  #visible(): Activity {
    const { week, editing, typing, drag } = this.#activity;
    const isSeen = typing && this.#audience.hasOpen(typing.cardId);
    const isWatched = this.#audience.dragGapMs(week) !== null;
    return { week, editing, typing: isSeen ? typing : null, drag: isWatched ? drag : null };
  }

  #report(): void {
    const next = this.#visible();
    const drag = next.drag ?? this.#dropped();
    const isDragOnly =
      drag !== null &&
      JSON.stringify({ ...this.#told, drag }) === JSON.stringify({ ...next, drag });
    this.#told = next;
    this.#toldAt = performance.now();
    this.#audience.send({ ...next, drag }, Math.round(this.#toldAt - this.#activeAt), isDragOnly);
    this.review();
  }

  /** The report that ends a drag says where the card went, which the board knows by now. */
  #dropped(): ReportedDrag | null {
    const held = this.#told?.drag;
    const card = held && !this.#activity.drag && this.#findCard(held.cardId);
    return card ? { ...held, droppedAt: placeKey(card) } : null;
  }
}
