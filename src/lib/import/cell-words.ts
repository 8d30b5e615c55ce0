import { labelName, LABELS, type Label } from '$lib/model/card';
import { displayName, type Member } from '$lib/model/member';
import { fold } from '$lib/model/fold';
import type { Questions } from './questions';
import { quote, type Row } from './row';

const NONE = 'none';
const BLANK = /^(?:|-+|–|—|n\/?a|#n\/a|none|null|nobody|unassigned|no label)$/;
// Excel translates TRUE and FALSE when it saves.
const DONE =
  /^(?:y|yes|t|true|1|1[.,]0+|x|\[x\]|[✓✔☑✅]\ufe0f?|done|completed?|closed|finished|wahr|vrai|verdadero|verdadeiro|vero|waar|ja|oui|si|sim)$/;
const OPEN =
  /^(?:n|no|f|false|0|0[.,]0+|\[ ?\]|☐|open|to ?do|not done|not started|in progress|doing|backlog|falsch|faux|falso|onwaar|nein|non|nee|nao)$/;

function simplify(cell: string): string {
  return fold(cell).replace(/\s+/g, ' ').trim();
}

export function readDone(cell: string, questions: Questions): boolean {
  const word = simplify(cell);
  if (DONE.test(word)) return true;
  if (OPEN.test(word) || BLANK.test(word)) return false;
  const answer = questions.ask(`done:${word}`, () => ({
    text: `Does ${quote(cell)} mean done?`,
    options: [
      { value: 'open', label: 'Not done' },
      { value: 'done', label: 'Done' },
    ],
    assumed: 'open',
  }));
  return answer === 'done';
}

export function readLabel(cell: string, questions: Questions): Label | null {
  const word = simplify(cell);
  if (BLANK.test(word)) return null;
  const answer =
    LABELS.find((label) => label === word) ??
    questions.ask(`label:${word}`, () => ({
      text: `${quote(cell)} is not one of the labels. Which should those cards get?`,
      options: [
        { value: NONE, label: 'No label' },
        ...LABELS.map((label) => ({ value: label, label: labelName(label) })),
      ],
      assumed: NONE,
    }));
  return LABELS.find((label) => label === answer) ?? null;
}

/** Finds the teammate that a row means: by address, else by whole name, else by first name. */
export class AssigneeReader {
  readonly #people: readonly { member: Member; email: string; name: string }[];
  readonly #questions: Questions;

  constructor(members: readonly Member[], questions: Questions) {
    this.#questions = questions;
    this.#people = members.map((member) => ({
      member,
      email: simplify(member.email),
      name: simplify(member.name ?? ''),
    }));
  }

  read(row: Row): string | null {
    const [name = '', email = ''] = [row.assignee, row.email]
      .map(simplify)
      .map((word) => (BLANK.test(word) ? '' : word));
    if (!name && !email) return null;
    const [first, second] = this.#match(name, email);
    if (first && !second) return first.id;

    const written = quote(name ? row.assignee : row.email);
    const answer = this.#questions.ask(`assignee:${name} ${email}`, () => ({
      text: `${written} ${first ? 'fits several teammates' : 'is not on the team'}. Who gets those cards?`,
      options: [
        { value: NONE, label: 'Nobody' },
        ...this.#people.map(({ member }) => ({ value: member.id, label: displayName(member) })),
      ],
      assumed: NONE,
    }));
    return answer && answer !== NONE ? answer : null;
  }

  #match(name: string, email: string): Member[] {
    const address = email || (/<(.{3,254})>$/.exec(name)?.[1] ?? name);
    const byAddress = this.#people.filter((person) => person.email === address);
    const firstNameFirst = name.split(', ').reverse().join(' ');
    const byName = this.#people.filter(
      (person) => name && [name, firstNameFirst].includes(person.name),
    );
    const byFirstName = this.#people.filter((person) => person.name.startsWith(`${name} `));
    const named = byName.length > 0 ? byName : byFirstName;
    // Someone who reassigns a card in a spreadsheet changes the name and forgets the address.
    const agreed = byAddress.some((person) => named.length === 0 || named.includes(person));
    return (agreed ? byAddress : named).map(({ member }) => member);
  }
}
