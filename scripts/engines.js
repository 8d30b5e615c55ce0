import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((file) => existsSync(file));
}

/**
 * The engines that `tests/engines` is for, each with its program if this machine has what it needs.
 * @returns {{ name: 'firefox' | 'webkit', program: string | undefined, needs: string }[]}
 */
export function findEngines() {
  return [
    {
      name: 'firefox',
      program: process.env.FIREFOX_PATH || findProgram('firefox-esr', 'firefox'),
      needs: 'Firefox on PATH or at FIREFOX_PATH (Debian: firefox-esr)',
    },
    {
      name: 'webkit',
      program: findProgram('Xvfb') && findProgram('WebKitWebDriver'),
      needs: 'WebKitWebDriver and Xvfb on PATH (Debian: webkit2gtk-driver, xvfb)',
    },
  ];
}
