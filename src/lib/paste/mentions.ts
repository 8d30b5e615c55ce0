import { LABELS, type Label } from '$lib/model/card';
import { fold } from '$lib/model/fold';
import type { Member } from '$lib/model/member';

interface Mentions {
  readonly title: string;
  readonly assigneeId: string | null;
  readonly label: Label | null;
}

const LAST_MENTION = /^(.*\S)\s+([@#])([\p{L}\p{N}][^#]*)$/u;
/** "#1" and "@a" fit by accident. */
const SHORTEST_START = 3;

function squash(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** The one option that has the name, or else the one whose name starts so. */
function onlyFit<T>(
  name: string,
  options: readonly T[],
  namesOf: (option: T) => string[],
): T | undefined {
  const wanted = squash(name);
  const fitting = (test: (one: string) => boolean): T[] =>
    options.filter((option) => namesOf(option).map(squash).some(test));
  const exact = fitting((one) => one === wanted);
  const fits =
    exact.length > 0 || wanted.length < SHORTEST_START
      ? exact
      : fitting((one) => one.startsWith(wanted));
  return fits.length === 1 ? fits[0] : undefined;
}

function namesOf({ name, email }: Member): string[] {
  return name ? [name, ...name.split(' '), email] : [email, email.replace(/@.*/, '')];
}

/** Takes an `@name` and a `#label` off the end of a line, where each fits exactly one. */
export function readMentions(line: string, members: readonly Member[]): Mentions {
  let found: Mentions = { title: line, assigneeId: null, label: null };
  for (;;) {
    const [, title = '', sign, name = ''] = LAST_MENTION.exec(found.title) ?? [];
    const label = sign === '#' && !found.label && onlyFit(name, LABELS, (one) => [one]);
    const assignee = sign === '@' && !found.assigneeId && onlyFit(name, members, namesOf);
    if (label) found = { ...found, title, label };
    else if (assignee) found = { ...found, title, assigneeId: assignee.id };
    else return found;
  }
}
