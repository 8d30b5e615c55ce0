import { differenceInCalendarDays, differenceInMinutes } from 'date-fns';
import { LABELS, labelName } from '$lib/model/card';
import { displayName, type Member } from '$lib/model/member';
import { formatDate, isDay, localDate, weekdayName, weekOf } from '$lib/model/week';
import type { CardEvent } from '$lib/sync/queries';

type FindMember = (id: string | null) => Member | undefined;

const PLAIN: Readonly<Record<string, string>> = {
  added: 'added this card',
  described: 'edited the description',
  checklist: 'changed the checklist',
  completed: 'marked it done',
  reopened: 'reopened it',
  deleted: 'deleted it',
  restored: 'restored it',
};

/** What follows the member's name: "moved it from Monday to Thursday". */
export function describeEvent(event: CardEvent, findMember: FindMember): string {
  const { kind, detail } = event;
  switch (kind) {
    case 'moved':
      return describeMove(String(detail.from), String(detail.to));
    case 'carried': {
      const from = String(detail.from);
      return isDay(from) ? `carried it over from ${formatDate(from)}` : 'carried it over';
    }
    case 'renamed':
      // The isolates keep a right-to-left title from rearranging the sentence around it.
      return typeof detail.to === 'string' ? `renamed it “\u2068${detail.to}\u2069”` : 'renamed it';
    case 'labelled': {
      const label = LABELS.find((candidate) => candidate === detail.label);
      return label ? `labelled it ${labelName(label)}` : 'removed the label';
    }
    case 'assigned': {
      if (typeof detail.assignee_id !== 'string') return 'removed the assignee';
      if (detail.assignee_id === event.memberId) return 'took it on';
      const assignee = findMember(detail.assignee_id);
      return `assigned it to ${assignee ? displayName(assignee) : 'a teammate'}`;
    }
    default:
      return PLAIN[kind] ?? 'changed it';
  }
}

function describeMove(from: string, to: string): string {
  if (!isDay(from) || !isDay(to)) return 'moved it';
  if (weekOf(from) === weekOf(to))
    return `moved it from ${weekdayName(from)} to ${weekdayName(to)}`;
  return `moved it from ${formatDate(from)} to ${formatDate(to)}`;
}

/** "just now", "12 min ago", "3 h ago", "yesterday" or "12 Nov", by the viewer's own calendar. */
export function formatAge(at: Date, now: Date): string {
  const minutes = differenceInMinutes(now, at);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  const days = differenceInCalendarDays(now, at);
  if (days === 0) return `${Math.floor(minutes / 60)} h ago`;
  return days === 1 ? 'yesterday' : formatDate(localDate(at), localDate(now));
}
