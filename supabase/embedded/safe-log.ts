import { AsyncLocalStorage } from 'node:async_hooks';
import { log } from '../../src/lib/server/log';

const inside = new AsyncLocalStorage<true>();
const guards = new WeakSet<object>();

/** Logs a failure by its code alone. Postgres quotes values in its messages and details. */
export function logFailure(source: string, error: unknown): void {
  const { code, name } = Object(error) as { code?: unknown; name?: unknown };
  log('warn', 'embedded_failure', { source, code: String(code ?? name ?? 'unknown') });
}

/**
 * Lite prints every SQL error with its parameters, which are card text and tokens, and takes no
 * logger. Whatever `work` prints becomes a bare code; the rest of the process prints as before.
 */
export function withSafeLog<T>(work: () => Promise<T>): Promise<T> {
  guard('error', (values) => logFailure('lite', values.at(-1)));
  // Its only warning here says that Storage is experimental, which the docs say too.
  guard('warn', () => undefined);
  return inside.run(true, work);
}

function guard(method: 'error' | 'warn', instead: (values: unknown[]) => void): void {
  const print = console[method];
  if (guards.has(print)) return;
  console[method] = (...values: unknown[]) =>
    inside.getStore() ? instead(values) : print.apply(console, values);
  guards.add(console[method]);
}
