import { untrack } from 'svelte';
import type { Card } from '$lib/model/card';
import { shortName, type Member } from '$lib/model/member';
import { describeUnseen, type UnseenEvent } from '$lib/model/unseen';
import { addWeeks, isWeek, weekOf, type CalendarDate, type Week } from '$lib/model/week';
import { systemClock, type Clock } from '../clock';
import type { Queries } from '../queries';
import { blankState, markFor, unseenIn, withMark, withReply, withWatched } from './seen-marks';
import type { SeenState } from './seen-marks';
import { openSeenStore, type SeenStore } from './seen-store';
import type { SyncedBoard } from '../synced-board.svelte';

/** While teammates type, marks are saved this often. */
const PACE_MS = 2_000;

export type UnseenSource = Pick<
  SyncedBoard,
  | 'me'
  | 'member'
  | 'card'
  | 'status'
  | 'hasWeek'
  | 'progress'
  | 'catchUp'
  | 'remember'
  | 'onConfirmed'
  | 'onTeammateChange'
> & { readonly queries: Pick<Queries, 'syncSeen'> | undefined };

/** What is in front of the member. */
export interface Sight {
  /** Missing on a page without the board. */
  readonly week: Week | undefined;
  readonly today: CalendarDate;
  readonly isVisible: boolean;
  readonly openCardId?: string | null;
}

export interface UnseenChange {
  readonly card: Card;
  /** They may have left the team since. */
  readonly by: Member;
  /** "Hana moved this from Tuesday" */
  readonly line: string;
  /** The card has left the week, or was deleted. */
  readonly isGone: boolean;
  readonly rev: number;
}

/** What teammates changed in the week on show since the member last looked at it. */
export class Unseen {
  readonly #board: UnseenSource;
  readonly #store: SeenStore;
  readonly #clock: Clock;
  readonly #stops: (() => void)[];
  #state = $state.raw<SeenState>(blankState(''));
  #sight = $state.raw<Sight>();
  #opened = $state.raw<UnseenChange>();
  /** The week that is on screen and live, and the revision since which it has been. */
  #watch = $state.raw<{ readonly week: Week; readonly since: number }>();
  /** What a tab fetches on its return happened while it was away. */
  #isCatchingUp = false;
  #isDue = false;
  #isAsking = false;
  #endPause: (() => void) | undefined;

  /** One for each card, oldest first. */
  readonly changes: readonly UnseenChange[] = $derived(this.#collect());
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is replaced, never altered
  readonly #byCard = $derived(new Map(this.changes.map((change) => [change.card.id, change])));

  /** Make it in the browser, and `close` it. */
  constructor(board: UnseenSource, store = openSeenStore(board.me.id), clock = systemClock) {
    this.#board = board;
    this.#store = store;
    this.#clock = clock;
    const kept = store.read();
    if (kept?.epoch === board.progress.epoch) this.#state = kept;
    this.#stops = [
      board.onTeammateChange(({ rev }) => {
        this.#isDue = true;
        this.#update(rev);
      }),
      board.onConfirmed(() => {
        // The member may have seen them on another device.
        this.#isDue ||= this.changes.length > 0;
        this.#update();
      }),
    ];
  }

  /** The change behind a card's dot. */
  of(cardId: string): UnseenChange | undefined {
    return this.#byCard.get(cardId);
  }

  /** What the open card's dot said, which opening it has cleared. */
  get opened(): UnseenChange | undefined {
    return this.#opened;
  }

  /** Call it from an effect, which then also follows the board's status and weeks. */
  look(sight: Sight): void {
    void [this.#board.status, sight.week && this.#board.hasWeek(sight.week)];
    untrack(() => {
      const before = this.#sight;
      this.#sight = sight;
      const isOtherCard = sight.openCardId !== before?.openCardId;
      if (isOtherCard) this.#opened = undefined;
      if (sight.isVisible && before?.isVisible === false) void this.#catchUp();
      // Opening a card that has no dot, or closing one, leaves nothing to save.
      const isQuiet =
        isOtherCard && sight.week === before?.week && !this.of(sight.openCardId ?? '');
      if (isQuiet) this.#update();
      else this.#hurry();
    });
  }

  markSeen(): void {
    const { week, today } = this.#sight ?? {};
    if (!week || !today) return;
    const mark = markFor(this.#state, week, today, this.#board.progress.cursor);
    const seen = Math.max(mark.seen, ...this.changes.map(({ rev }) => rev));
    this.#state = withMark(this.#state, { ...mark, seen });
    this.#hurry();
  }

  close(): void {
    for (const stop of this.#stops) stop();
    if (this.#sight) this.look({ ...this.#sight, week: undefined });
  }

  #collect(): UnseenChange[] {
    const { week, today } = this.#sight ?? {};
    if (!week || !today) return [];
    const since = this.#watch?.since ?? Infinity;
    return unseenIn(this.#state, week, today)
      .filter(({ firstRev }) => firstRev <= since)
      .flatMap((event) => this.#describe(event, week) ?? []);
  }

  /** Nothing is left to tell once the member has restored the card, or sent it away. */
  #describe(event: UnseenEvent, week: Week): UnseenChange | undefined {
    const [card, by] = [this.#board.card(event.cardId), this.#board.member(event.memberId)];
    if (!card || !by) return undefined;
    const isGone = card.deleted || card.someday || weekOf(card.day) !== week;
    if (isGone !== event.isGone) return undefined;
    const line = `${shortName(by)} ${describeUnseen(event, card, week)}`;
    return { card, by, line, isGone, rev: event.rev };
  }

  async #catchUp(): Promise<void> {
    this.#isCatchingUp = true;
    await this.#board.catchUp();
    this.#isCatchingUp = false;
    this.#update();
  }

  #hurry(): void {
    this.#isDue = true;
    this.#endPause?.();
    this.#endPause = undefined;
    this.#update();
  }

  /** Brings the marks up to date with what is on screen, and saves them. */
  #update(heardRev = 0): void {
    const { status, progress } = this.#board;
    if (!this.#sight || status === 'removed' || status === 'signed-out') return;
    const before = this.#state;
    if (progress.epoch !== before.epoch) {
      [this.#state, this.#watch, this.#isDue] = [blankState(progress.epoch), undefined, true];
    }
    const { week, today, isVisible } = this.#sight;
    const onScreen = week && isVisible && this.#board.hasWeek(week) ? week : undefined;
    const watched = status === 'live' && !this.#isCatchingUp ? onScreen : undefined;
    if (this.#watch && status === 'live') {
      const mark = markFor(this.#state, this.#watch.week, today, progress.cursor);
      const span = [this.#watch.since, Math.max(progress.cursor, heardRev)] as const;
      if (span[1] > span[0]) this.#state = withMark(this.#state, withWatched(mark, span));
    }
    if (watched !== this.#watch?.week) {
      this.#watch = watched && { week: watched, since: progress.cursor };
    }
    if (onScreen) this.#markShown(onScreen, this.#sight);
    // A hidden tab with nothing new leaves the store to the tab in use.
    if (this.#state !== before) this.#store.write(this.#state);
    void this.#ask();
  }

  #markShown(week: Week, { today, openCardId }: Sight): void {
    const opened = openCardId ? this.of(openCardId) : undefined;
    if (opened) {
      this.#opened = opened;
      const cards = { ...this.#state.cards, [opened.card.id]: opened.rev };
      [this.#state, this.#isDue] = [{ ...this.#state, cards }, true];
    }
    const mark = markFor(this.#state, week, today, this.#board.progress.cursor);
    const shown = Math.max(mark.shown, ...this.changes.map(({ rev }) => rev));
    if (shown > mark.shown) [this.#isDue, this.#endPause] = [true, undefined];
    this.#state = withMark(this.#state, { ...mark, shown });
  }

  async #ask(): Promise<void> {
    const { queries, status } = this.#board;
    const isWaiting = this.#isAsking || this.#endPause || status === 'reconnecting';
    if (!this.#isDue || isWaiting || !queries || !this.#sight) return;
    [this.#isDue, this.#isAsking] = [false, true];
    this.#endPause = this.#clock.after(PACE_MS, () => {
      this.#endPause = undefined;
      void this.#ask();
    });
    const { week, today } = this.#sight;
    const sent = this.#state;
    const weeks = week ? [-1, 0, 1].map((step) => addWeeks(week, step)).filter(isWeek) : [];
    const reply = await queries.syncSeen(sent.epoch, today, sent, weeks);
    this.#isAsking = false;
    if (reply?.epoch !== sent.epoch || reply.epoch !== this.#state.epoch) {
      this.#isDue = true;
      return;
    }
    this.#state = withReply(this.#state, sent, reply);
    this.#board.remember(reply.gone);
    this.#update();
  }
}
