// Preloaded into a Tack, this makes its disk look as a file in its working folder says.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

/** @returns {{ freeMb: number, failsWrites?: boolean }} */
const disk = () => JSON.parse(fs.readFileSync('disk.json', 'utf8'));

Object.assign(fs.promises, { statfs: async () => ({ bsize: 2 ** 20, bavail: disk().freeMb }) });

const { writeSync } = fs;
/** @param {Parameters<typeof writeSync>} args */
const write = (...args) => {
  if (args[0] <= 2 || !disk().failsWrites) return writeSync(...args);
  throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
};
Object.assign(fs, { writeSync: write });
syncBuiltinESMExports();
