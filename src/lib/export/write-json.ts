import type { Card } from '$lib/model/card';
import type { PerField } from '$lib/model/card-fields';
import { JSON_FORMAT, JSON_VERSION } from '$lib/model/json-format';
import type { Member } from '$lib/model/member';
import type { Week } from '$lib/model/week';

interface Source {
  readonly team: string;
  /** Null for everything. */
  readonly week: Week | null;
  readonly exportedAt: Date;
}

/** What each field adds to a card's entry. */
const KEYS: PerField<((card: Card, assignee: Member | undefined) => object) | null> = {
  day: ({ day }) => ({ day }),
  someday: ({ someday }) => (someday ? { someday } : {}),
  title: ({ title }) => ({ title }),
  description: ({ description }) => ({ description }),
  label: ({ label }) => ({ label }),
  assigneeId: (_, member) => ({
    assignee: member ? { name: member.name, email: member.email } : null,
  }),
  checklist: (card) => ({ checklist: card.checklist.map(({ text, done }) => ({ text, done })) }),
  done: ({ done }) => ({ done }),
  repeat: ({ repeat }) => (repeat ? { repeat: repeat.rule, series: repeat.series } : {}),
  position: null,
  deleted: null,
};

function describe(card: Card, assignee: Member | undefined): object {
  const parts = Object.values(KEYS).map((keysOf) => keysOf?.(card, assignee));
  return parts.reduce<object>((entry, part) => ({ ...entry, ...part }), { id: card.id });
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
