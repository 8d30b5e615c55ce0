import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '../support/tack';
import { patiently } from './probe';
import { livePage, repeat, save, setStage, type Bench, type Stage } from './stage';

const TEAMMATES = 60;
const INTERVAL_MS = 10_000;
const ROUNDS = 12;
const DRAIN_MS = 5000;

/** When each change was sent, by the title that it gives its card, and how long each delivery took. */
interface Log {
  readonly sentAt: Map<string, number>;
  readonly delays: number[];
}

interface CardEvent {
  readonly id: string;
  readonly title: string;
}

/** Subscribes as the board does, and resolves once events flow. */
async function hearCards(client: Client, hear: (card: CardEvent) => void): Promise<void> {
  await client.realtime.setAuth();
  const flowing = new Promise<void>((resolve) => {
    client
      .channel('changes', { config: { private: true } })
      .on('postgres_changes', { event: '*', schema: 'public', table: 'cards' }, (event) =>
        hear(event.new as CardEvent),
      )
      .on('system', {}, ({ status }: { status: string }) => status === 'ok' && resolve())
      .subscribe();
  });
  await patiently('a subscription start', flowing);
}

/** A board without its interface: it hears changes, is present in the room and catches up. */
async function connect(bench: Bench, { tack, week }: Stage, index: number, log: Log) {
  const { client, id } = await tack.enrol(`Teammate ${index}`, `teammate.${index}@example.com`);
  bench.defer(() => client.removeAllChannels());
  const { data } = await client.rpc('open_board', { week, today: week }).throwOnError();
  const board = data as { head: number; epoch: string; team: { room: string } };

  const heard = new Set<string>();
  await hearCards(client, ({ title }) => {
    const sentAt = log.sentAt.get(title);
    if (sentAt !== undefined && !heard.has(title)) log.delays.push(performance.now() - sentAt);
    heard.add(title);
  });
  const room = client.channel(board.team.room, { config: { private: true } });
  const joined = new Promise<unknown>((resolve) => {
    room
      .on('presence', { event: 'sync' }, () => {})
      .subscribe(
        (status) =>
          status === 'SUBSCRIBED' && resolve(room.track({ id: randomUUID(), memberId: id, week })),
      );
  });
  await patiently('a teammate join the room', joined);

  let { head } = board;
  const catchUp = async (): Promise<void> => {
    const reply = await client.rpc('pull', { since: head, epoch: board.epoch }).throwOnError();
    head = (reply.data as { head: number }).head;
  };
  return { client, catchUp };
}

/** Retitles one card `rounds` times, and returns the title that it should end with. */
async function work(
  client: Client,
  card: { id: string; title: string },
  {
    rounds,
    intervalMs,
    log,
    between,
  }: { rounds: number; intervalMs: number; log: Log; between(): Promise<void> },
): Promise<string> {
  let { title } = card;
  await repeat(rounds, async () => {
    const turn = sleep(intervalMs);
    const text = `Change ${log.sentAt.size}.`;
    log.sentAt.set(text, performance.now());
    await save(client, { kind: 'editText', cardId: card.id, field: 'title', base: title, text });
    title = text;
    await sleep(Math.random() * intervalMs * 0.8);
    await between();
    await turn;
  });
  return title;
}

export async function crowd(bench: Bench): Promise<void> {
  const stage = await setStage(bench, {
    env: { TACK_REALTIME_QUOTAS: 'lifted' },
    cards: TEAMMATES,
  });
  const { ada, days, path } = stage;
  const { data: cards } = await ada.client
    .from('cards')
    .select('id, title')
    .in('day', days)
    .order('id')
    .throwOnError();

  const log: Log = { sentAt: new Map(), delays: [] };
  const teammates = await repeat(TEAMMATES, (index) => connect(bench, stage, index, log));
  const watcher = await livePage(bench, ada, path);
  const rounds = Math.ceil(ROUNDS * bench.length);
  const titles = await Promise.all(
    teammates.map(async ({ client, catchUp }, index) => {
      await sleep(Math.random() * INTERVAL_MS);
      const card = cards[index] ?? { id: '', title: '' };
      return work(client, card, { rounds, intervalMs: INTERVAL_MS, log, between: catchUp });
    }),
  );
  await sleep(DRAIN_MS);

  const shown = (await watcher.locator('[data-card]').allTextContents()).join();
  const stale = titles.filter((title) => !shown.includes(title)).length;
  const lost = log.sentAt.size * TEAMMATES - log.delays.length + stale;
  bench.report({
    name: '60 teammates: a change until each one has it',
    unit: 'ms',
    samples: log.delays,
    target: { at: 'p95', most: 1000 },
  });
  bench.report({
    name: '60 teammates: changes lost',
    unit: '',
    samples: [lost],
    target: { most: 0 },
  });
  const perSecond = (TEAMMATES * TEAMMATES * 1000) / INTERVAL_MS;
  bench.note(
    `60 teammates: ${log.sentAt.size} changes, at ${perSecond} Realtime messages a second.`,
  );
}
