import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

export const CACHE = join(ROOT, '.cache');

const LOCKS = join(CACHE, 'locks');
const FOR_TEN_MINUTES = { retries: 3000, minTimeout: 200, maxTimeout: 200 };

/**
 * Does some work while no other process in this checkout does work of the same name. The work must
 * not block the event loop: a lock that is not renewed for ten seconds counts as abandoned.
 * @template T
 * @param {string} name
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function alone(name, work) {
  // Not at the top, because this file is loaded before packages are installed.
  const { lock } = await import('proper-lockfile');
  mkdirSync(LOCKS, { recursive: true });
  const release = await lock(join(LOCKS, name), { realpath: false, retries: FOR_TEN_MINUTES });
  try {
    return await work();
  } finally {
    await release();
  }
}
