/** The number of presence colours; `Member.colour` is an index below it. */
export const COLOUR_COUNT = 10;

export const PHOTO_BUCKET = 'photos';

export interface Member {
  readonly id: string;
  readonly email: string;
  readonly name: string | null;
  readonly colour: number;
  /** The photo's file name in the bucket. It changes with every new photo. */
  readonly photo: string | null;
  readonly hasSignedIn: boolean;
  readonly removed: boolean;
  readonly rev: number;
}

export interface Team {
  readonly name: string;
  /** The private channel for Presence and Broadcast. It changes when someone is removed. */
  readonly room: string;
}

/** Until someone has a name, their address stands in for it. */
export function displayName(member: Member): string {
  return member.name ?? member.email;
}

/** "Hana" for "Hana Sato": the first word with a letter or digit in it. */
export function shortName(member: Member): string {
  const name = displayName(member);
  return name.split(/\s+/).find((word) => /[\p{L}\p{N}]/u.test(word)) ?? name;
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

function firstCharacter(word: string): string {
  return graphemes.segment(word).containing(0)?.segment ?? '';
}

/** The first whole character of the first and of the last word. */
export function monogram(member: Member): string {
  const words = displayName(member).split(/\s+/);
  return words
    .filter((_, index) => index === 0 || index === words.length - 1)
    .map(firstCharacter)
    .join('')
    .toUpperCase();
}
