export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_ROWS = 20_000;

/** A file that cannot be imported at all. The message is for the person who chose it. */
export class UnreadableFile extends Error {}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new UnreadableFile('That file is over 10 MB. Split it and import each part.');
  }
}

export function checkRowCount(count: number): void {
  if (count === 0) throw new UnreadableFile('That file has no cards in it.');
  if (count > MAX_ROWS) {
    throw new UnreadableFile('That file has more than 20,000 rows. Split it and import each part.');
  }
}
