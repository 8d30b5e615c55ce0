import { labelName, type Card } from './card';
import { displayName, type Member } from './member';
import { daysOf, formatDate, formatWeek, weekdayName, type Day, type Week } from './week';

type FindMember = (id: string) => Member | undefined;

/** Escapes only what a renderer would act on, so that the note also reads well as plain text. */
function escape(text: string): string {
  return text.replace(/[\\`*[\]<~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');
}

function cardLine(card: Card, member: FindMember): string {
  const assignee = card.assigneeId ? member(card.assigneeId) : undefined;
  const ticked = card.checklist.filter((item) => item.done).length;
  const facts = [
    assignee && escape(displayName(assignee)),
    card.label && labelName(card.label),
    card.checklist.length > 0 && `${ticked}/${card.checklist.length}`,
  ].filter(Boolean);
  const suffix = facts.length > 0 ? ` (${facts.join(', ')})` : '';
  return `- [${card.done ? 'x' : ' '}] ${escape(card.title)}${suffix}`;
}

/** A stand-up note: a task list for each day that has cards. */
export function weekAsMarkdown(
  week: Week,
  cardsOn: (day: Day) => readonly Card[],
  member: FindMember,
): string {
  const sections = daysOf(week).flatMap((day) => {
    const lines = cardsOn(day).map((card) => cardLine(card, member));
    if (lines.length === 0) return [];
    return [`## ${weekdayName(day)} ${formatDate(day)}`, lines.join('\n')];
  });
  const body = sections.length > 0 ? sections : ['Nothing planned for this week yet.'];
  return `${[`# Week of ${formatWeek(week)}`, ...body].join('\n\n')}\n`;
}
