import { randomUUID } from 'node:crypto';
import { mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { alone, CACHE } from '../../scripts/lock.js';

it('takes over a lock that a killed build left, and lets one holder in at a time', async () => {
  const name = randomUUID();
  const left = join(CACHE, 'locks', `${name}.lock`);
  mkdirSync(left, { recursive: true });
  utimesSync(left, 0, 0);

  const steps: string[] = [];
  let second: Promise<unknown> | undefined;
  await alone(name, async () => {
    second = alone(name, () => steps.push('second'));
    for (let turn = 0; turn < 1000; turn++) await setImmediate();
    steps.push('first');
  });
  await second;
  expect(steps).toEqual(['first', 'second']);
});
