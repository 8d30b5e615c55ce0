// The scripts in this folder run before anything is installed, so at first they import only Node's modules.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program in the checkout, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (result.status === 0) return;
  if (result.error) console.error(`Could not run ${program}: ${result.error.message}`);
  process.exit(result.status ?? 1);
}

/**
 * Runs an installed package's script without a shell, so that it works the same on Windows.
 * @param {string} script its path under node_modules
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runTool(script, args, options) {
  run(process.execPath, [join(ROOT, 'node_modules', script), ...args], options);
}
