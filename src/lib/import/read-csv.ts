import Papa from 'papaparse';
import { readHeadings, type Column, type Layout } from './columns';
import { unguardFormula } from '$lib/model/formula';
import { parsePastedList } from '$lib/model/list';
import { checkRowCount, MAX_ROWS, UnreadableFile, type LeftOut, type Row, type Table } from './row';

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_SEARCHED_FOR_HEADINGS = 50;
const CHARS_SEARCHED_FOR_HEADINGS = 100_000;

interface Header {
  readonly delimiter: string;
  readonly index: number;
  readonly cells: readonly string[];
  readonly layout: Layout;
}

interface Line {
  readonly number: number;
  readonly cells: readonly string[];
  readonly badQuotes: boolean;
}

/** People type `a, "b, c"`, but a parser sees a quoted cell only right after the delimiter. */
function dropSpaceBeforeQuotes(text: string, delimiter: string): string {
  const quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  return text.replace(quotedCell, '$1$2');
}

/** The row that names the most columns, a title among them, under whichever delimiter gives it. */
function findHeader(text: string): Header {
  const candidates = DELIMITERS.flatMap((delimiter) => {
    const start = dropSpaceBeforeQuotes(text.slice(0, CHARS_SEARCHED_FOR_HEADINGS), delimiter);
    const options = { delimiter, newline: '\n', preview: ROWS_SEARCHED_FOR_HEADINGS } as const;
    return Papa.parse<string[]>(start, options)
      .data.map((cells, index) => ({ delimiter, index, cells, layout: readHeadings(cells) }))
      .filter(({ layout }) => layout.has('title'));
  });
  const [best] = candidates.sort((a, b) => b.layout.size - a.layout.size || a.index - b.index);
  if (best) return best;
  throw new UnreadableFile(
    'That file has no column headed “Title”. Put a row of headings above the cards, such as Day, Title, Assignee.',
  );
}

function readLines(text: string, header: Header): Line[] {
  const lines: Line[] = [];
  const headings = header.cells.join().trim();
  let number = 0;
  Papa.parse<string[]>(dropSpaceBeforeQuotes(text, header.delimiter), {
    delimiter: header.delimiter,
    newline: '\n',
    step: ({ data: cells, errors }, parser) => {
      number += 1;
      if (number <= header.index || cells.every((cell) => cell.trim() === '')) return;
      // The headings come again where two files were joined.
      if (cells.join().trim() !== headings)
        lines.push({ number, cells, badQuotes: errors.length > 0 });
      if (lines.length > MAX_ROWS) parser.abort();
    },
  });
  return lines;
}

/** With both "Day" (Monday) and "Date" (9 Nov) to choose from, the dates say more. */
function choosePlaces(layout: Layout, lines: readonly Line[]): Map<Column, number> {
  const places = new Map([...layout].map(([column, [first = -1]]) => [column, first]));
  const dated = layout
    .get('day')
    ?.find((at) => lines.some(({ cells }) => /\d/.test(cells[at] ?? '')));
  if (dated !== undefined) places.set('day', dated);
  return places;
}

function toRow({ number, cells }: Line, places: ReadonlyMap<Column, number>): Row {
  const cell = (column: Column): string =>
    unguardFormula((cells[places.get(column) ?? -1] ?? '').trim());
  return {
    number,
    id: cell('id'),
    day: cell('day'),
    title: cell('title'),
    description: cell('description'),
    label: cell('label'),
    assignee: cell('assignee'),
    email: cell('email'),
    checklist: parsePastedList(cell('checklist')),
    done: cell('done'),
  };
}

function findFault({ cells, badQuotes }: Line, header: Header): string | undefined {
  if (badQuotes) {
    return 'A quotation mark is out of place, and may have swallowed the rows below it.';
  }
  if (cells.slice(header.cells.length).some((cell) => cell.trim() !== '')) {
    return `It has more cells than there are headings. Put text with “${header.delimiter}” in quotation marks.`;
  }
  return undefined;
}

export function readCsv(source: string): Table {
  const text = source.replace(/\r+\n?/g, '\n');
  const header = findHeader(text);
  const lines = readLines(text, header);
  checkRowCount(lines.length);

  const places = choosePlaces(header.layout, lines);
  const rows: Row[] = [];
  const broken: LeftOut[] = [];
  for (const line of lines) {
    const row = toRow(line, places);
    const reason = findFault(line, header);
    if (reason) broken.push({ number: row.number, title: row.title, reason });
    else rows.push(row);
  }

  const used = new Set(places.values());
  const ignoredColumns = header.cells.flatMap((heading, at) =>
    !used.has(at) && lines.some(({ cells }) => cells[at]?.trim())
      ? [heading.trim() || `column ${at + 1}`]
      : [],
  );
  return { rows, broken, ignoredColumns };
}
