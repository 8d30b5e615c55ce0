import type { Verb } from '$lib/model/card';
import { shortName, type Member } from '$lib/model/member';

/** "Mia is editing", "Mia and Hana are editing", "Mia and 2 others are editing". */
export function whoIs(members: readonly Member[], doing: string): string {
  const [first, second, ...rest] = members.map(shortName);
  if (!second) return `${first} is ${doing}`;
  return `${first} and ${rest.length ? `${rest.length + 1} others` : second} are ${doing}`;
}

/** "Hana moved this" */
export function whoDid(member: Member, verb: Verb): string {
  return `${shortName(member)} ${verb} this`;
}
