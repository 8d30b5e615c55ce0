import { cleanLine } from './text';

export interface PastedLine {
  readonly title: string;
  readonly done: boolean;
}

const LINE_BREAK = /[\n\v\f\r\u0085\u2028\u2029]/;
const RULE = /^([-*_=]\s*){3,}$/;

// A marker that could also begin a title ("-5 degrees", "2.8 notes", "#41") needs a space after it.
// U+F0A7 and U+F0B7 are the bullets that Word puts on the clipboard.
const BULLET = /^(?:[•◦▪▫■‣⁃●○·・➢➤\uf0a7\uf0b7]\s*|(?:[-*+–—>→]|#{1,6})(?:\s+|$)|o\t)/;
const NUMBER =
  /^(?:\(?(?:\d{1,3}(?:\.\d{1,3})*|[a-z]|[ivx]{2,4})[.)](?:\s+|$)|[A-Z]\)\s+|\d{1,3}[．、）](?!\d)\s*)/;
const OPEN_BOX = /^(?:\[\s?\](?!\()|[☐□◻⬜]\ufe0f?)\s*/;
const TICKED_BOX = /^(?:\[[xX✓✔]\](?!\()|[☑☒✅✓✔]\ufe0f?)\s*/;

function parseLine(line: string): PastedLine {
  const item = line.trimStart().replace(BULLET, '').replace(NUMBER, '');
  const done = TICKED_BOX.test(item);
  return { title: cleanLine(item.replace(done ? TICKED_BOX : OPEN_BOX, '')), done };
}

/**
 * One entry for each line that has text, without its bullet, number or checkbox.
 * A line that is too long for a title comes back whole: the caller decides what becomes of it.
 */
export function parsePastedList(text: string): PastedLine[] {
  return text
    .split(LINE_BREAK)
    .filter((line) => !RULE.test(line.trim()))
    .map(parseLine)
    .filter(({ title }) => title !== '');
}

/** What a field holds: the lines of a list, or else one line just as it was typed. */
export function linesOf(typed: string): PastedLine[] {
  const list = parsePastedList(typed);
  if (list.length > 1) return list;
  const title = cleanLine(typed);
  return title ? [{ title, done: false }] : [];
}
