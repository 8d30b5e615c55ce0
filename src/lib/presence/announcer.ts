import type { Card } from '$lib/model/card';
import { weekOf } from '$lib/model/week';
import type { Announcement } from '$lib/sync/announced';
import { Batcher } from './batcher';
import type { News } from './messages';
import { typingGapMs } from './pace';
import type { Visitor } from './visitors.svelte';

const RECENT_CARDS = 50;

interface Audience {
  teammates(): Visitor[];
  /** The card as it is saved, and as this tab has left it. */
  versionsOf(cardId: string): Card[];
  send(news: Omit<News, 'by'>, to: readonly Visitor[]): void;
}

/** Tells this tab's changes to the teammates who can see them, and only if there are any. */
export class Announcer {
  readonly #audience: Audience;
  readonly #titles: Batcher<Announcement>;
  #titleWatchers = 0;
  /** The cards announced lately. A refused import or backlog has nothing to withdraw. */
  #recent: string[] = [];

  constructor(audience: Audience) {
    this.#audience = audience;
    this.#titles = new Batcher(
      () => typingGapMs(this.#titleWatchers + 1),
      (typed) => this.#send([...new Map(typed.map((one) => [one.change.cardId, one])).values()]),
    );
  }

  announce(announcements: readonly Announcement[]): void {
    const [first] = announcements;
    if (announcements.length === 1 && first?.change.kind === 'editText') {
      this.#titleWatchers = this.#watchersOf([first.change.cardId]).length;
      return this.#titles.add(first);
    }
    this.#titles.flush();
    this.#send(announcements);
  }

  /** A refused change may have been shown on a week that its card never reached, so all are told. */
  withdraw(cardId: string): void {
    if (!this.#recent.includes(cardId)) return;
    this.#audience.send({ withdrawn: [cardId] }, this.#audience.teammates());
  }

  #send(made: readonly Announcement[]): void {
    const cardIds = made.map(({ change }) => change.cardId);
    this.#recent = [...new Set([...cardIds, ...this.#recent])].slice(0, RECENT_CARDS);
    this.#audience.send({ made }, this.#watchersOf(cardIds));
  }

  #watchersOf(cardIds: readonly string[]): Visitor[] {
    const cards = cardIds.flatMap((id) => this.#audience.versionsOf(id));
    const canSee = ({ week, editing }: Visitor, card: Card): boolean =>
      editing === card.id || (card.someday ? week !== null : week === weekOf(card.day));
    return this.#audience.teammates().filter((tab) => cards.some((card) => canSee(tab, card)));
  }
}
