import Papa from 'papaparse';
import { labelName, type Card } from '$lib/model/card';
import type { Member } from '$lib/model/member';
import { guardFormula } from '$lib/model/formula';

// "ID" is last: Excel takes a file that starts with those two letters for another format.
const HEADINGS = [
  'Day',
  'Title',
  'Description',
  'Label',
  'Assignee',
  'Assignee email',
  'Checklist',
  'Done',
  'ID',
];

/** Without it, Excel reads UTF-8 as the system's older encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** Excel splits on semicolons wherever the comma is the decimal sign. */
export function delimiterFor(locale: string): ',' | ';' {
  try {
    return (0.5).toLocaleString(locale).includes(',') ? ';' : ',';
  } catch {
    // WebKit passes on the system's locale, such as "C", whether or not it names a language.
    return ',';
  }
}

function cells(card: Card, assignee: Member | undefined): string[] {
  return [
    card.day,
    card.title,
    card.description,
    card.label ? labelName(card.label) : '',
    assignee?.name ?? '',
    assignee?.email ?? '',
    card.checklist.map((item) => `[${item.done ? 'x' : ' '}] ${item.text}`).join('\n'),
    card.done ? 'Yes' : 'No',
    card.id,
  ].map(guardFormula);
}

export function writeCsv(
  cards: readonly Card[],
  members: readonly Member[],
  delimiter: ',' | ';' = ',',
): string {
  const byId = new Map<string | null, Member>(members.map((member) => [member.id, member]));
  const rows = cards.map((card) => cells(card, byId.get(card.assigneeId)));
  // A spreadsheet set to another delimiter must not find a formula after it either.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse([HEADINGS, ...rows], { delimiter, quotes })}\r\n`;
}
