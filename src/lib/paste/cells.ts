import { readList, splitLines } from '$lib/model/list';

const TAB_BETWEEN_CELLS = /\S *\t\s*\S/;

/**
 * Whether a paste is several columns of a spreadsheet. A tab after a bullet, or before a line, is a
 * list's. A lone line with a tab in it is a title, unless the clipboard's `html` has it in a table.
 */
export function isSpreadsheet(text: string, html: string): boolean {
  const lines = splitLines(text);
  const items = readList(lines);
  const rows = lines.filter((line, at) => {
    const [firstWord = ''] = items[at]?.title.split(' ') ?? [];
    return TAB_BETWEEN_CELLS.test(line.slice(Math.max(0, line.indexOf(firstWord))));
  });
  if (/<table/i.test(html)) return rows.length > 0;
  const tabbed = lines.filter((line) => line.includes('\t'));
  return (
    rows.length > 0 &&
    tabbed.length > 1 &&
    (rows.length * 2 >= lines.length || tabbed.length === lines.length)
  );
}
