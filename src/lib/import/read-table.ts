import { decode } from './decode';
import { Questions } from './questions';
import { readCsv } from './read-csv';
import { readJson } from './read-json';
import { MAX_FILE_BYTES, UnreadableFile, type Table } from './row';

/** Text saved from a chat or a wiki keeps the fence around it. */
const CODE_FENCE = /^\s*```\w*\r?\n([^]*)\n```\s*$/;
const JSON_START = /^\s*(?:\{|\[\s*[{\]]|\/[/*].*\s*\{)/;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new UnreadableFile('That file is over 10 MB. Split it and import each part.');
  }
}

/** The kind of file is judged by what is in it, not by its name. Throws `UnreadableFile`. */
export function readTable(bytes: Uint8Array, questions = new Questions({})): Table {
  checkFileSize(bytes.length);
  const text = decode(bytes, questions).replace(CODE_FENCE, '$1');
  if (text.trim() === '') throw new UnreadableFile('That file is empty.');
  return JSON_START.test(text) ? readJson(text) : readCsv(text);
}
