import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AppSettings } from '../lib/server/settings';

/** What a Tack leaves in its data folder while it runs, so that other commands can reach it. */
interface Running {
  pid: number;
  settings: AppSettings;
  /** Missing when mail goes to a real server. */
  inboxUrl?: string;
}

const FILE = 'running.json';

export function markRunning(dataDir: string, running: Omit<Running, 'pid'>): void {
  const json = JSON.stringify({ pid: process.pid, ...running });
  // It holds the secret key.
  writeFileSync(join(dataDir, FILE), json, { mode: 0o600 });
}

export function unmarkRunning(dataDir: string): void {
  rmSync(join(dataDir, FILE), { force: true });
}

export function findRunning(dataDir: string): Running | undefined {
  try {
    const running = JSON.parse(readFileSync(join(dataDir, FILE), 'utf8')) as Running;
    // Throws when the file was left by a Tack that was killed.
    process.kill(running.pid, 0);
    return running;
  } catch {
    return undefined;
  }
}
