import { fold } from '$lib/model/fold';
import type { Row } from './row';

export type Column = Exclude<keyof Row, 'number'>;

/** The headings understood for each column, the likeliest first, without spaces or punctuation. */
const HEADINGS: Record<Column, readonly string[]> = {
  title: [
    ...['title', 'cardtitle', 'cardname', 'card', 'task', 'taskname', 'summary', 'subject'],
    ...['item', 'todo', 'name'],
  ],
  day: ['day', 'date', 'duedate', 'due', 'when', 'planned', 'scheduled', 'deadline', 'weekday'],
  description: ['description', 'carddescription', 'notes', 'note', 'details'],
  label: ['label', 'labels', 'tag', 'tags', 'category'],
  assignee: ['assignee', 'assigneename', 'assignedto', 'assigned', 'owner', 'who', 'members'],
  email: ['assigneeemail', 'email', 'emailaddress'],
  checklist: ['checklist', 'subtasks'],
  done: ['done', 'status', 'completed', 'complete', 'state'],
  id: ['id', 'cardid'],
};

/** For each column that a row of headings has, the places that could hold it, the likeliest first. */
export type Layout = ReadonlyMap<Column, readonly number[]>;

/** "Due date (DD/MM)" and "due_date" are one heading. */
function simplify(heading: string): string {
  return fold(heading.slice(0, 60)).replace(/\(.*\)|\[.*\]|[^\p{L}\p{N}]/gu, '');
}

export function readHeadings(cells: readonly string[]): Layout {
  const simple = cells.map(simplify);
  const entries = Object.entries(HEADINGS).map(([column, headings]) => {
    const places = headings.map((heading) => simple.indexOf(heading)).filter((at) => at >= 0);
    return [column as Column, places] as const;
  });
  return new Map(entries.filter(([, places]) => places.length > 0));
}
