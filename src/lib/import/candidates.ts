import { amount, figure } from '$lib/model/amount';
import type { CardContent } from '$lib/model/card';
import { isId } from '$lib/model/id';
import { LIMITS } from '$lib/model/limits';
import type { Member } from '$lib/model/member';
import { cleanLine, cleanParagraphs, countChars } from '$lib/model/text';
import type { Day } from '$lib/model/week';
import { AssigneeReader, readDone, readLabel } from './cell-words';
import { DayReader, type Calendar } from './day-reader';
import type { PastedLine } from '$lib/model/list';
import type { Questions } from './questions';
import type { LeftOut, Row } from './row';
import { likeness, rowId } from './row-id';

/** The card that a row would become. */
export interface Candidate extends Omit<CardContent, 'checklist'> {
  readonly number: number;
  readonly id: string;
  readonly day: Day;
  readonly checklist: readonly PastedLine[];
}

function checkLength(what: string, text: string, limit: number): string | undefined {
  const length = countChars(text);
  if (length <= limit) return undefined;
  return `${what} has ${amount(length, 'character')}; ${figure(limit)} is the most.`;
}

function checkTexts(title: string, description: string, row: Row): string | undefined {
  if (title === '') return 'It has no title.';
  if (row.checklist.length > LIMITS.checklistItems) {
    return `Its checklist has ${row.checklist.length} items; ${LIMITS.checklistItems} is the most.`;
  }
  return [
    checkLength('Its title', title, LIMITS.titleChars),
    checkLength('Its description', description, LIMITS.descriptionChars),
    ...row.checklist.map((item) => checkLength('A checklist item', item.title, LIMITS.itemChars)),
  ].find(Boolean);
}

/** An id that two rows share was copied along with its row, and identifies neither. */
function usableIds(rows: readonly Row[]): Set<string> {
  const ids = rows
    .map((row) => row.id.toLowerCase())
    .filter(isId)
    .sort();
  return new Set(ids.filter((id, index) => id !== ids[index - 1] && id !== ids[index + 1]));
}

export function readCandidates(
  rows: readonly Row[],
  { members, ...calendar }: Calendar & { readonly members: readonly Member[] },
  questions: Questions,
): { candidates: Candidate[]; leftOut: LeftOut[] } {
  const days = new DayReader(
    rows.map((row) => row.day),
    calendar,
    questions,
  );
  const assignees = new AssigneeReader(members, questions);
  const ids = usableIds(rows);
  const occurrences = new Map<string, number>();
  const candidates: Candidate[] = [];
  const leftOut: LeftOut[] = [];

  function identify(row: Row, date: string, title: string): string {
    const key = likeness(date, title);
    const occurrence = (occurrences.get(key) ?? 0) + 1;
    occurrences.set(key, occurrence);
    return ids.has(row.id.toLowerCase()) ? row.id.toLowerCase() : rowId(key, occurrence);
  }

  for (const row of rows) {
    const { number, checklist } = row;
    const title = cleanLine(row.title);
    const description = cleanParagraphs(row.description);
    const fault = checkTexts(title, description, row);
    const reading = fault ? { reason: fault } : days.read(row.day);
    if ('reason' in reading) {
      leftOut.push({ number, title, ...reading });
      continue;
    }
    candidates.push({
      number,
      id: identify(row, reading.written, title),
      day: reading.day,
      title,
      description,
      checklist,
      label: readLabel(row.label, questions),
      assigneeId: assignees.read(row),
      done: readDone(row.done, questions),
    });
  }
  return { candidates, leftOut };
}
