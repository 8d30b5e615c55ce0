// The real class against the real SQL, with a board between them that is fed by hand.
import { afterAll, beforeEach, expect, it } from 'vitest';
import type { Card } from '../../src/lib/model/card';
import { newId } from '../../src/lib/model/id';
import type { Member } from '../../src/lib/model/member';
import { addWeeks, daysOf, localDate, weekOf } from '../../src/lib/model/week';
import { Listeners } from '../../src/lib/sync/listeners';
import { toCard, toSeenReply, toSnapshot } from '../../src/lib/sync/rows';
import type { SeenState } from '../../src/lib/sync/seen/seen-marks';
import { Unseen, type Sight, type UnseenSource } from '../../src/lib/sync/seen/unseen.svelte';
import type { Status } from '../../src/lib/sync/view';
import { breathe, VirtualClock } from '../simulation/virtual-clock';
import { Teammate } from './board';
import { openDatabase } from './harness';

const WEEK = weekOf(localDate());
const NEXT_WEEK = addWeeks(WEEK, 1);
const [MONDAY, TUESDAY, WEDNESDAY, THURSDAY] = daysOf(WEEK);

const db = await openDatabase();
afterAll(() => db.close());
await db.call('service', 'set_up_team', { name: 'Quill', keep_starting: false });
async function join(name: string): Promise<Teammate> {
  const teammate = await Teammate.join(db);
  await teammate.call('set_name', { name });
  return teammate;
}
const [ada, hana] = [await join('Ada'), await join('Hana Sato')];

/** One of Ada's devices. */
class Device implements UnseenSource {
  status: Status = 'live';
  progress = { cursor: 0, epoch: '' };
  unseen!: Unseen;
  kept: SeenState | undefined;
  asks = 0;
  #sight: Sight = { week: WEEK, today: MONDAY, isVisible: true };
  #members: Member[] = [];
  #cards: Card[] = [];
  readonly #clock = new VirtualClock();
  readonly #requests: Promise<unknown>[] = [];
  readonly #confirmed = new Listeners<[]>();
  readonly #changed = new Listeners<[Card]>();

  readonly queries: UnseenSource['queries'] = {
    syncSeen: (epoch, today, marks, weeks) => {
      const reply = ada.call('sync_seen', { epoch, today, marks, weeks }).then(toSeenReply);
      this.#requests.push(reply);
      this.asks++;
      return reply;
    },
  };

  get me(): Member {
    return this.member(ada.memberId) as Member;
  }

  member = (id: string | null): Member | undefined => this.#members.find((one) => one.id === id);
  card = (id: string): Card | undefined => this.#cards.find((card) => card.id === id);
  hasWeek = (): boolean => true;
  remember = (): void => {};
  onConfirmed = (listener: () => void): (() => void) => this.#confirmed.add(listener);
  onTeammateChange = (listener: (card: Card) => void): (() => void) => this.#changed.add(listener);

  async catchUp(): Promise<void> {
    const pull = async (): Promise<void> => {
      const { head, epoch, members } = toSnapshot(await ada.open());
      this.#cards = (await db.query('select * from cards')).map(toCard);
      const news = this.#cards.filter(({ rev }) => rev > this.progress.cursor);
      [this.#members, this.progress] = [members, { cursor: head, epoch }];
      for (const card of news) if (card.changedBy !== ada.memberId) this.#changed.tell(card);
      this.#confirmed.tell();
    };
    this.#requests.push(pull());
    await this.#requests.at(-1);
  }

  /** Loads the page, and returns its lines. */
  async open(sight: Partial<Sight> = {}): Promise<string[]> {
    if (this.status === 'live') await this.catchUp();
    const store = { read: () => this.kept, write: (state: SeenState) => (this.kept = state) };
    this.unseen = new Unseen(this, store, this.#clock);
    return this.look(sight);
  }

  async close(): Promise<void> {
    this.unseen.close();
    await this.lines();
  }

  look(sight: Partial<Sight> = {}): Promise<string[]> {
    this.unseen.look((this.#sight = { ...this.#sight, ...sight }));
    return this.lines();
  }

  /** Opens the page and closes it again. */
  async visit(sight: Partial<Sight> = {}): Promise<string[]> {
    const lines = await this.open(sight);
    await this.close();
    return lines;
  }

  async hear(): Promise<string[]> {
    await this.catchUp();
    return this.lines();
  }

  async lines(): Promise<string[]> {
    do {
      await Promise.all(this.#requests.splice(0));
      await breathe();
      await this.#clock.advance(2_000);
    } while (this.#requests.length > 0);
    return this.unseen.changes.map(({ line }) => line);
  }
}

const moveTo = (day: string): object => ({ kind: 'moveCard', day, position: 'a0' });
const DONE = { kind: 'setDone', done: true };
const RENAME = { kind: 'editText', field: 'title', base: 'Draft', text: 'Plan' };

let laptop: Device;
let ids: string[];
beforeEach(async () => {
  await db.query('truncate cards, private.series, private.seen_weeks cascade');
  ids = [];
  while (ids.length < 4) ids.push((await hana.add({ day: TUESDAY })).id);
  laptop = new Device();
  expect(await laptop.visit(), 'A first visit has no dots').toEqual([]);
});

it('tells in one line a card what teammates did, and which cards have gone', async () => {
  await hana.change(ids[0], moveTo(WEDNESDAY), moveTo(THURSDAY), RENAME);
  await hana.change(ids[1], moveTo(WEEK), { kind: 'deleteCard' });
  await hana.change(ids[2], { ...moveTo(TUESDAY), someday: true });
  await hana.change(ids[3], { kind: 'moveCard', day: TUESDAY, position: 'a5' });
  await hana.change((await hana.add({ day: WEEK })).id, RENAME);
  await ada.add({ day: WEEK });
  expect(await laptop.open()).toEqual([
    'Hana moved this from Tuesday',
    'Hana deleted this',
    'Hana moved this to Someday',
    'Hana added this',
  ]);
  expect(laptop.unseen.changes.map(({ isGone }) => isGone)).toEqual([false, true, true, false]);
  await ada.change(ids[1], { kind: 'restoreCard' });
  expect(await laptop.hear()).not.toContain('Hana deleted this');
});

it("stores no card's text in the browser", async () => {
  await hana.change(ids[0], RENAME);
  expect(await laptop.visit()).toEqual(['Hana renamed this']);
  expect(JSON.stringify(laptop.kept)).toContain(ids[0]);
  expect(JSON.stringify(laptop.kept)).not.toContain(RENAME.text);
});

it('is not hidden by your own later change, nor by the removal of its author', async () => {
  const ben = await join('Ben');
  await ada.change(ids[0], { kind: 'setAssignee', assigneeId: ben.memberId });
  await ben.change(ids[0], RENAME);
  await ada.change(ids[0], DONE);
  await hana.call('remove_member', { member_id: ben.memberId });
  expect(await laptop.open()).toEqual(['Ben renamed this']);
});

it('has no dot for a card that you take from Someday, whoever wrote it there', async () => {
  const shelve = async (): Promise<string> => (await hana.add({ day: WEEK, someday: true })).id;
  const [mine, hers] = [await shelve(), await shelve()];
  await hana.change(mine, RENAME);
  await ada.change(mine, moveTo(THURSDAY));
  await hana.change(hers, moveTo(THURSDAY));
  expect(await laptop.open()).toEqual(['Hana moved this from Someday']);
});

it('clears one dot by opening its card and the rest by Mark seen, on every device', async () => {
  await hana.change(ids[0], RENAME);
  await hana.change(ids[1], DONE);
  await laptop.open();
  const { asks } = laptop;
  await laptop.look({ openCardId: ids[2] });
  await laptop.look({ openCardId: null });
  expect(laptop.asks, 'A card with no dot leaves nothing to save').toBe(asks);
  expect(await laptop.look({ openCardId: ids[0] })).toEqual(['Hana marked this done']);
  expect(laptop.unseen.opened?.line).toBe('Hana renamed this');
  const phone = new Device();
  expect(await phone.open()).toEqual(['Hana marked this done']);
  laptop.unseen.markSeen();
  expect(laptop.unseen.changes).toEqual([]);
  await laptop.lines();
  expect(await phone.hear()).toEqual([]);
});

it('counts what you watch as seen, wherever the card goes, and keeps older dots', async () => {
  await laptop.visit({ week: NEXT_WEEK });
  await hana.change(ids[0], RENAME);
  await laptop.open({ week: WEEK });
  await hana.change(ids[0], DONE);
  await hana.change(ids[1], DONE, moveTo(NEXT_WEEK));
  expect(await laptop.hear()).toEqual(['Hana renamed this']);
  await laptop.close();
  expect(await new Device().visit()).toEqual(['Hana renamed this']);
  expect(await new Device().visit({ week: NEXT_WEEK })).toEqual([]);
});

it('sees nothing while hidden or offline', async () => {
  await laptop.open({ isVisible: false });
  await hana.change(ids[0], RENAME);
  await laptop.hear();
  await hana.change(ids[1], DONE);
  expect(await laptop.look({ isVisible: true, today: THURSDAY })).toHaveLength(2);

  laptop.status = 'reconnecting';
  await laptop.look();
  await hana.change(ids[2], DONE);
  await laptop.hear();
  laptop.status = 'live';
  expect(await laptop.look()).toHaveLength(3);
});

it('keeps dots through a reload, until the day after they were on screen', async () => {
  await hana.change(ids[0], RENAME);
  expect(await laptop.visit({ today: TUESDAY })).toHaveLength(1);
  expect(await laptop.visit()).toHaveLength(1);
  await hana.change(ids[1], DONE);
  expect(await new Device().visit({ today: WEDNESDAY })).toEqual(['Hana marked this done']);
  expect(await laptop.visit({ today: THURSDAY })).toEqual([]);
});

it('shows and clears dots offline, and saves that later', async () => {
  await hana.change(ids[0], RENAME);
  await hana.change(ids[1], DONE);
  await laptop.visit();
  laptop.status = 'reconnecting';
  expect(await laptop.visit({ openCardId: ids[0] })).toEqual(['Hana marked this done']);
  expect(await new Device().visit()).toHaveLength(2);
  laptop.status = 'live';
  await laptop.visit({ openCardId: null });
  expect(await new Device().visit()).toEqual(['Hana marked this done']);
  laptop.status = 'reconnecting';
  expect(await laptop.visit({ today: TUESDAY })).toEqual([]);
});

it('gives no dot to an occurrence as it is made, edited with its series or removed', async () => {
  const repeat = { series: newId(), rule: 'weekdays', day: TUESDAY, applied: 0 };
  await hana.change(ids[0], { kind: 'setRepeat', repeat });
  expect((await hana.open({ week: WEEK })).cards).toHaveLength(7);
  await hana.change(ids[0], RENAME, { kind: 'applyToLater' });
  expect(await laptop.visit()).toEqual(['Hana applied this to later cards']);
  await hana.change(ids[0], { kind: 'setRepeat', repeat: null });
  expect(await laptop.visit()).toEqual(['Hana stopped this repeating']);
});

it("keeps each member's marks apart, and drops those of another epoch", async () => {
  await hana.change(ids[0], RENAME);
  const { epoch, head } = await ada.open();
  const mark = { week: WEEK, first: head, seen: head, shown: 0, shownOn: WEEK, watched: [] };
  const call = { epoch, today: WEEK, marks: {}, weeks: [WEEK] };
  expect(await hana.call('sync_seen', call)).toEqual({ epoch, weeks: {} });
  await hana.call('sync_seen', { ...call, marks: { weeks: [mark] } });
  await ada.call('sync_seen', { ...call, epoch: newId(), marks: { weeks: [mark] } });
  expect(await laptop.visit()).toHaveLength(1);
});
