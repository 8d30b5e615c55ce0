import type { SupabaseClient } from '@supabase/supabase-js';
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import { eventually, Listener, settle } from './listener';
import { startProject, type Person, type Project } from './project';

const PRIVATE = { private: true };

let project: Project;
beforeAll(async () => void (project = await startProject()));
afterAll(() => project.stop());

const two = (): Promise<[Person, Person]> => Promise.all([project.signIn(), project.signIn()]);

async function write({ client }: Person, ...notes: object[]): Promise<void> {
  await client.from('notes').insert(notes, { defaultToNull: false }).throwOnError();
}

/** A new topic that these people may speak in. */
async function roomFor(...people: Person[]): Promise<string> {
  const topic = randomUUID();
  const passes = people.map(({ id }) => ({ holder: id, topic, speaks: true }));
  await project.admin.from('passes').insert(passes).throwOnError();
  return topic;
}

async function isRefused(
  client: SupabaseClient,
  topic: string,
  reason: string,
  config: object = PRIVATE,
): Promise<void> {
  await client.realtime.setAuth();
  await new Listener(client, topic, config).reaches(new RegExp(`^CHANNEL_ERROR: ${reason}`));
  await client.removeAllChannels();
}

describe('row changes', () => {
  test('each subscriber gets the rows that their own policies show, in order', async () => {
    const [ada, ben] = await two();
    const [adas, bens, admins, visitors] = await Promise.all(
      [ada.client, ben.client, project.admin, project.client()].map((client) =>
        Listener.join(client, 'rows', { table: 'notes' }),
      ),
    );
    await write(ada, { title: 'hers' }, { title: 'ours', shared: true, tags: [{ a: 1 }] });
    await write(ben, { title: 'his' }, { title: 'last', shared: true });

    await eventually(() => admins.titles).toEqual(['hers', 'ours', 'his', 'last']);
    await eventually(() => adas.titles).toEqual(['hers', 'ours', 'last']);
    await eventually(() => bens.titles).toEqual(['ours', 'his', 'last']);
    expect(bens.changes[0]).toMatchObject({
      eventType: 'INSERT',
      table: 'notes',
      new: { owner: ada.id, shared: true, tags: [{ a: 1 }] },
    });
    await eventually(() => visitors.changes.map(({ new: row, errors }) => [row, errors])).toEqual(
      Array(4).fill([{}, ['Error 401: Unauthorized']]),
    );
  });

  test('an update that hides a row is hidden too, but a delete tells everybody its key', async () => {
    const [ada, ben] = await two();
    const id = randomUUID();
    await write(ada, { id, title: 'soon hidden', shared: true });
    const bens = await Listener.join(ben.client, 'rows', { table: 'notes' });

    await ada.client.from('notes').update({ shared: false }).eq('id', id).throwOnError();
    await ada.client.from('notes').delete().eq('id', id).throwOnError();
    await eventually(() => bens.changes.map(({ eventType, old }) => [eventType, old])).toEqual([
      ['DELETE', { id }],
    ]);
  });

  test('a large unchanged column is left out, unless the replica identity is full', async () => {
    const ada = await project.signIn();
    const body = randomBytes(10_000).toString('hex');
    const bodies = async (table: string): Promise<unknown[]> => {
      const { changes } = await Listener.join(ada.client, table, { table });
      await ada.client.from(table).insert({ body }).throwOnError();
      await ada.client.from(table).update({ title: 'new' }).eq('owner', ada.id).throwOnError();
      await eventually(() => changes.length).toBe(2);
      return changes.map((change) => (change.new as { body?: string }).body);
    };
    expect(await bodies('notes')).toEqual([body, undefined]);
    expect(await bodies('drafts')).toEqual([body, body]);
  });

  test('changes start after "subscribed", and nothing earlier or rolled back is sent', async () => {
    const ada = await project.signIn();
    await write(ada, { title: 'before' });
    const first = await Listener.join(ada.client, 'rows', { table: 'notes' });
    expect(first.story).toEqual(['SUBSCRIBED', 'ok: Subscribed to PostgreSQL']);
    await first.channel.unsubscribe();

    await write(ada, { title: 'while away' });
    const second = await Listener.join(ada.client, 'rows', { table: 'notes' });
    await expect(write(ada, { title: 'undone' }, { title: 'before' })).rejects.toThrow(/duplicate/);
    await write(ada, { title: 'after' });
    await eventually(() => second.titles).toEqual(['after']);
    expect(first.changes).toEqual([]);
  });

  test('a filter lets through only the rows that match it', async () => {
    const ada = await project.signIn();
    const config = { table: 'notes', filter: 'size=lte.3' };
    const listener = await Listener.join(ada.client, 'rows', config);
    await write(ada, ...[3, 10, null, 2].map((size) => ({ title: `size ${size}`, size })));
    await eventually(() => listener.titles).toEqual(['size 3', 'size 2']);
  });

  test('an unpublished table or a filter on no column is subscribed, then refused', async () => {
    const { client } = await project.signIn();
    const unpublished = new Listener(client, 'one', { table: 'passes' });
    const filtered = new Listener(client, 'two', { table: 'notes', filter: 'colour=lte.3' });
    await unpublished.reaches(/^SUBSCRIBED\nerror: Unable to subscribe/);
    await filtered.reaches(/^SUBSCRIBED\nerror: Unable to subscribe/);
  });
});

describe('private channels', () => {
  test('broadcasts carry JSON or bytes to the others in the room, and nowhere else', async () => {
    const [ada, ben] = await two();
    const topic = await roomFor(ada, ben);
    const stranger = project.client();
    const sameName = await Listener.join(stranger, topic);
    const adas = await Listener.join(ada.client, topic, PRIVATE);
    const bens = await Listener.join(ben.client, topic, { ...PRIVATE, broadcast: { self: true } });

    await sameName.say('from outside');
    await settle(stranger);
    const bytes = Uint8Array.of(0, 255, 7).buffer;
    await adas.say({ word: '会議' });
    await adas.say(bytes);
    await eventually(() => bens.heard).toEqual([{ word: '会議' }, bytes]);
    await bens.say('echo');
    await eventually(() => adas.heard).toEqual(['echo']);
    await eventually(() => bens.heard.at(-1)).toBe('echo');
    await settle(stranger);
    expect(sameName.heard).toEqual([]);
  });

  test("the database broadcasts what commits, with the caller's rights and an id", async () => {
    const [ada, ben] = await two();
    const topic = await roomFor(ada);
    const adas = await Listener.join(ada.client, topic, PRIVATE);
    const sameName = await Listener.join(project.client(), topic);

    await ben.client.rpc('shout', { topic, payload: { from: 'outsider' } }).throwOnError();
    const undone = await project.admin.rpc('shout', {
      topic,
      payload: { from: 'undone' },
      fail: true,
    });
    expect(undone.error?.message).toContain('undone');
    await ada.client.rpc('shout', { topic, payload: { from: 'Ada' } }).throwOnError();
    await project.admin.rpc('shout', { topic, payload: { id: 7 }, private: false }).throwOnError();
    await eventually(() => sameName.heard).toEqual([{ id: 7 }]);
    await settle(ada.client);
    expect(adas.heard).toEqual([{ from: 'Ada', id: expect.any(String) }]);
  });

  test('joining needs a read policy, and speaking a write policy', async () => {
    const [ada, ben] = await two();
    const topic = await roomFor(ada);
    const outsiders = [project.client(), project.client(ben.token)];
    await Promise.all(outsiders.map((client) => isRefused(client, topic, 'Unauthorized')));

    await project.admin
      .from('passes')
      .insert({ holder: ben.id, topic, speaks: false })
      .throwOnError();
    const adas = await Listener.join(ada.client, topic, PRIVATE);
    const bens = await Listener.join(ben.client, topic, PRIVATE);
    await bens.say('unheard');
    expect(await bens.channel.track({ name: 'Ben' })).toBe('error');
    await adas.say('heard');
    await eventually(() => bens.heard).toEqual(['heard']);
    await settle(ada.client);
    expect(adas.heard).toEqual([]);
  });

  test('a refused join holds back all else on its socket, heartbeats included', async () => {
    const key = project.embedded.publishableKey;
    const socket = new WebSocket(`${project.url}/realtime/v1/websocket?vsn=2.0.0&apikey=${key}`);
    const answered: unknown[] = [];
    socket.on('message', (frame: Buffer) => answered.push(JSON.parse(String(frame))[2]));
    await once(socket, 'open');
    socket.send(JSON.stringify(['1', '1', 'realtime:closed', 'phx_join', { config: PRIVATE }]));
    await settle(project.client());
    socket.send(JSON.stringify([null, '2', 'phoenix', 'heartbeat', {}]));
    await settle(project.client());
    expect(answered).toEqual([]);
    await eventually(() => answered).toEqual(['realtime:closed', 'phoenix']);
    socket.close();
  });

  test("a policy's answer stands until a different token arrives", async () => {
    const [ada, ben] = await two();
    const topic = await roomFor(ada, ben);
    const adas = await Listener.join(ada.client, topic, PRIVATE);
    const bens = await Listener.join(ben.client, topic, PRIVATE);
    await project.admin.from('passes').delete().eq('holder', ben.id).throwOnError();

    await adas.say('still in');
    await eventually(() => bens.heard).toEqual(['still in']);
    await ben.client.realtime.setAuth(await project.tokenFor(ben, 600));
    await bens.reaches(/^error: You do not have permissions.*\nCLOSED/);
  });

  test('presence lists every tab under its key, and forgets one whose socket closes', async () => {
    const [ada, ben] = await two();
    const topic = await roomFor(ada, ben);
    const config = { ...PRIVATE, presence: { key: 'ada', enabled: true } };
    const secondTab = project.client(ada.token);
    const first = await Listener.join(ada.client, topic, config);
    await first.channel.track({ tab: 0 });
    await first.channel.track({ tab: 1 });
    await (await Listener.join(secondTab, topic, config)).channel.track({ tab: 2 });

    const { channel } = await Listener.join(ben.client, topic, config);
    const tabs = (): unknown => channel.presenceState<{ tab: number }>().ada?.map((t) => t.tab);
    await eventually(tabs).toEqual([1, 2]);
    await secondTab.realtime.disconnect();
    await eventually(tabs).toEqual([1]);
  });

  test('presence tells those already there of an arrival and of an untrack', async () => {
    const watcher = await Listener.join(project.client(), 'hall', { presence: { enabled: true } });
    const { channel } = await Listener.join(project.client(), 'hall');
    const entries = (): unknown => Object.values(watcher.channel.presenceState()).flat();
    await channel.track({ name: 'Ada' });
    await eventually(entries).toMatchObject([{ name: 'Ada' }]);
    await channel.untrack();
    await eventually(entries).toEqual([]);
  });

  test('the sixth presence call in 30 seconds closes the channel', async () => {
    const listener = await Listener.join(project.client(), 'busy');
    for (let call = 1; call <= 5; call++) expect(await listener.channel.track({ call })).toBe('ok');
    void listener.channel.untrack({ timeout: 1 });
    await listener.reaches(/^error: Client presence rate limit exceeded\nCLOSED/);
  });
});

describe('tokens and keys', () => {
  test('a channel closes when its token expires', async () => {
    const ada = await project.signIn();
    const listener = await Listener.join(ada.client, 'rows', { table: 'notes' });
    await ada.client.realtime.setAuth(await project.tokenFor(ada, 2));
    await listener.reaches(/^error: Token has expired.*\nCLOSED/);
  });

  test('an expired, forged or malformed token joins nothing', async () => {
    const ada = await project.signIn();
    const refusals = {
      InvalidJWTToken: await project.tokenFor(ada, -5),
      JwtSignatureError: ada.token.replace(/[^.]+$/, randomBytes(32).toString('base64url')),
      MalformedJWT: 'nonsense',
    };
    await Promise.all(
      Object.entries(refusals).map(([reason, token]) =>
        isRefused(project.client(token), 'open', reason, {}),
      ),
    );
  });

  test('a socket needs a key, and one that talks nonsense is closed', async () => {
    const open = (key: string): WebSocket =>
      new WebSocket(`${project.url}/realtime/v1/websocket?vsn=2.0.0&apikey=${key}`);
    await expect(once(open('wrong'), 'open')).rejects.toThrow('401');

    for (const nonsense of [
      '{',
      '7',
      '[1,2,3]',
      Buffer.of(3, 200),
      Buffer.of(3, 9, 9, 9, 9, 9, 1),
    ]) {
      const socket = open(project.embedded.publishableKey);
      await once(socket, 'open');
      socket.send(nonsense);
      expect((await once(socket, 'close'))[0]).toBe(1007);
    }
  });
});
