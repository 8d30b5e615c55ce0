// With no argument, runs Vitest and then Playwright. `browser` runs Playwright alone, and passes
// it any further arguments.
import { findChromium } from './chromium.js';
import { findEngines } from './engines.js';
import { makeReady } from './ready.js';
import { runTool } from './run.js';

const PLAYWRIGHT = '@playwright/test/cli.js';
const [only, ...args] = process.argv.slice(2);

await makeReady();
if (!findChromium()) runTool(PLAYWRIGHT, ['install', '--only-shell', 'chromium']);

if (only !== 'browser') runTool('vitest/vitest.mjs', ['run']);
runTool(PLAYWRIGHT, ['test', ...args]);

for (const { name, program, needs } of findEngines()) {
  if (!program) console.log(`Not tested in ${name}, which needs ${needs}.`);
}
