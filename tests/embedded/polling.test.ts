import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { eventually, Listener } from './listener';
import { startProject, type Project } from './project';

/** The relay's waits between polls. Each lasts until the test ends it. */
const waits = vi.hoisted((): { ms: number; end(): void }[] => []);

vi.mock('node:timers/promises', async (original) => ({
  ...(await original<object>()),
  setTimeout: (ms: number) => new Promise<void>((end) => waits.push({ ms, end })),
}));

let project: Project;
beforeAll(async () => void (project = await startProject({ polling: 'hosted' })));
afterAll(() => project.stop());

/** Lets the relay poll, and returns how long it then means to wait. */
async function poll(): Promise<number> {
  waits.shift()?.end();
  await eventually(() => waits.length).toBe(1);
  return waits[0].ms;
}

test('row changes wait for a poll, and a broadcast from the database overtakes them', async () => {
  const [ada, ben] = await Promise.all([project.signIn(), project.signIn()]);
  const listener = await Listener.join(ada.client, 'rows', { table: 'notes' });
  expect(await poll()).toBe(500);

  await ada.client.from('notes').insert({ title: 'hers' }).throwOnError();
  await project.admin
    .rpc('shout', { topic: 'rows', payload: { id: 1 }, private: false })
    .throwOnError();
  await eventually(() => listener.heard).toEqual([{ id: 1 }]);
  expect(listener.titles).toEqual([]);
  expect([await poll(), await poll()]).toEqual([0, 500]);
  await eventually(() => listener.titles).toEqual(['hers']);

  await ben.client.from('notes').insert({ title: 'his' }).throwOnError();
  expect([await poll(), await poll()]).toEqual([175, 500]);
});
