import type { Card } from '$lib/model/card';
import { JSON_FORMAT, JSON_VERSION } from '$lib/model/json-format';
import type { Member } from '$lib/model/member';
import type { Week } from '$lib/model/week';

interface Source {
  readonly team: string;
  /** Null for everything. */
  readonly week: Week | null;
  readonly exportedAt: Date;
}

function describe(card: Card, assignee: Member | undefined): object {
  return {
    id: card.id,
    day: card.day,
    title: card.title,
    description: card.description,
    label: card.label,
    assignee: assignee ? { name: assignee.name, email: assignee.email } : null,
    checklist: card.checklist.map(({ text, done }) => ({ text, done })),
    done: card.done,
  };
}

/** One card a line: easy to search and compare, and small enough to be imported again. */
export function writeJson(
  cards: readonly Card[],
  members: readonly Member[],
  source: Source,
): string {
  const byId = new Map<string | null, Member>(members.map((member) => [member.id, member]));
  const head = Object.entries({ format: JSON_FORMAT, version: JSON_VERSION, ...source })
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`)
    .join('');
  const lines = cards.map(
    (card) => `\n    ${JSON.stringify(describe(card, byId.get(card.assigneeId)))}`,
  );
  return `{\n${head}  "cards": [${lines.join(',')}\n  ]\n}\n`;
}
