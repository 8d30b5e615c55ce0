import { LABELS, labelName, type Card, type EventKind } from './card';
import { placeOf, SOMEDAY } from './place';
import { formatDate, isDay, weekdayName, weekOf, type Week } from './week';

/** What teammates did to a card since the member last looked, summed up by one history entry. */
export interface UnseenEvent {
  readonly cardId: string;
  readonly memberId: string;
  readonly kind: EventKind;
  readonly detail: Readonly<Record<string, string | null>>;
  /** The revisions of the first and last entries that it stands for. */
  readonly firstRev: number;
  readonly rev: number;
  /** The card has left the week, or was deleted. */
  readonly isGone: boolean;
}

/** "Tuesday" within the week, "10 Nov" outside it, or "Someday". */
function nameIn(week: Week, place: string | null | undefined): string {
  if (!place || place === SOMEDAY || !isDay(place)) return 'Someday';
  return weekOf(place) === week ? weekdayName(place) : formatDate(place);
}

/** What follows the teammate's name: "moved this from Tuesday". */
export function describeUnseen(event: UnseenEvent, card: Card, week: Week): string {
  const { detail, isGone } = event;
  const way = isGone ? `to ${nameIn(week, detail.to)}` : `from ${nameIn(week, detail.from)}`;
  const label = LABELS.find((one) => one === detail.label);
  const phrases: Record<EventKind, string> = {
    added: 'added this',
    moved: !isGone && detail.from === placeOf(card) ? 'moved this' : `moved this ${way}`,
    carried: isGone && detail.to === SOMEDAY ? `moved this ${way}` : `carried this over ${way}`,
    renamed: 'renamed this',
    described: 'edited the description',
    labelled: label ? `labelled this ${labelName(label)}` : 'removed the label',
    assigned: detail.assignee_id ? 'assigned this' : 'removed the assignee',
    checklist: 'changed the checklist',
    completed: 'marked this done',
    reopened: 'reopened this',
    deleted: 'deleted this',
    restored: 'restored this',
    repeated: detail.rule ? 'set this to repeat' : 'stopped this repeating',
    applied: 'applied this to later cards',
    reverted: 'took an edit back from later cards',
    occurred: 'added this',
    updated: 'edited this',
  };
  return phrases[event.kind] ?? 'changed this';
}
