// What commit 54d3b17, the first release, wrote and answered. Never make these files again with
// later code: they are what people already have.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { Tack } from '../support/tack';

export interface Row {
  id: string | number;
  [column: string]: unknown;
}

export interface Call {
  caller: 'visitor' | 'member' | 'service';
  name: string;
  args: object;
  reply: unknown;
}

interface Backup {
  team: object;
  members: Row[];
  cards: Row[];
  history: Row[];
  photos: Record<string, string>;
}

export interface StoredOutbox {
  name: string;
  version: number;
  entries: object[];
}

export function fixture(name: string): string {
  return fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
}

function read<Content>(name: string): Content {
  const bytes = readFileSync(fixture(name));
  return JSON.parse(String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes)) as Content;
}

/** The same board as is in the data folder. */
export const BACKUP = read<Backup>('backup.json.gz');
/** Made in this order, on the data folder, with Ada as the member. */
export const CALLS = read<Call[]>('calls.json');
/** Ada's session, and her unsent changes to the week of 24 March 2031. */
export const BROWSER = read<{ cookie: string; outbox: StoredOutbox }>('browser.json');

export const ADA = { email: 'ada@example.com', password: 'pinned up together' };

/** The fixtures' cards and checklist items are numbered. */
export function numbered(number: number): string {
  return `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
}

export function memberId(email: string): string {
  return String(BACKUP.members.find((member) => member.email === email)?.id);
}

/** Today's Tack, started on the release's data folder, which it migrates. */
export function upgradedTack(): Promise<Tack> {
  return Tack.launch({}, async (folder) => {
    mkdirSync(folder);
    const input = brotliDecompressSync(readFileSync(fixture('data-folder.tar.br')));
    execFileSync('tar', ['-xf', '-', '-C', folder], { input });
  });
}
