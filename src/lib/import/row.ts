import type { PastedLine } from '$lib/model/list';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_ROWS = 20_000;

/** One card as a file has it, before its day, people and words are understood. */
export interface Row {
  /** The row in a spreadsheet, or the card's place in a JSON file, counted from 1. */
  readonly number: number;
  readonly id: string;
  readonly day: string;
  readonly title: string;
  readonly description: string;
  readonly label: string;
  readonly assignee: string;
  readonly email: string;
  readonly checklist: readonly PastedLine[];
  readonly done: string;
}

/** A row that adds no card, and why. */
export interface LeftOut {
  readonly number: number;
  readonly title: string;
  readonly reason: string;
  /** Nothing is wrong with it: a question about it has no answer yet. */
  readonly waits?: boolean;
}

export interface Table {
  readonly rows: readonly Row[];
  readonly broken: readonly LeftOut[];
  /** The headings of columns that have no place on a card. */
  readonly ignoredColumns: readonly string[];
}

/** A file that cannot be imported at all. The message is for the person who chose it. */
export class UnreadableFile extends Error {}

export function checkRowCount(count: number): void {
  if (count === 0) throw new UnreadableFile('That file has no cards in it.');
  if (count > MAX_ROWS) {
    throw new UnreadableFile('That file has more than 20,000 rows. Split it and import each part.');
  }
}

/** A value from the file, short enough to stand in a sentence. */
export function quote(value: string): string {
  const characters = [...value.slice(0, 100)];
  return `“${characters.slice(0, 40).join('')}${characters.length > 40 ? '…' : ''}”`;
}
