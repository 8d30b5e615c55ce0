import { setFlagsFromString } from 'node:v8';
import { loadBuiltApp } from '../built-app';
import type { Config } from '../config';
import { serve } from '../serve';

export function run(config: Config): Promise<void> {
  // On a machine with memory to spare, V8 lets garbage double the server's size before it collects.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
  // With no Postgres here, WebAssembly is only Node's own parsers. Optimising them leaves 10 MiB
  // behind, and no page comes sooner.
  if (config.backEnd.kind === 'hosted') setFlagsFromString('--liftoff-only');
  return serve(config, () => loadBuiltApp(config));
}
