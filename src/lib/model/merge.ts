import { pairWords, splitWords, wouldJoin, type Word } from './words';

/** What one person did at one word of the base text. */
interface Edit {
  /** New words that go before it. */
  readonly added: readonly Word[];
  /** Whether `added` stands in for the word. */
  readonly replaces: boolean;
  /** The word as it is in their text, unless they took it out. */
  readonly kept?: Word;
}

const REMOVED: Edit = { added: [], replaces: false };

function editsOf(base: readonly Word[], text: string): Edit[] {
  const words = splitWords(text);
  const edits: Edit[] = [];
  let [from, to] = [0, 0];
  for (const [i, j] of pairWords(base, words)) {
    const added = words.slice(to, j);
    if (i > from) edits[from] = { added, replaces: true };
    edits[i] = { added: i > from ? [] : added, replaces: false, kept: words[j] };
    [from, to] = [i + 1, j + 1];
  }
  return edits;
}

/** 0 for no gap, 1 for spaces, 2 for a line break. */
function width(word: Word | undefined): number {
  return word?.gap.includes('\n') ? 2 : Number(word?.gap !== '');
}

/** New words stay with the neighbour they were typed against, and on that neighbour's line. */
function compareEdits(a: Edit, b: Edit): number {
  return (
    Number(a.replaces) - Number(b.replaces) ||
    width(a.added[0]) - width(b.added[0]) ||
    width(b.kept) - width(a.kept)
  );
}

function startsOrEndsWith(words: readonly Word[], run: readonly Word[]): boolean {
  return [0, words.length - run.length].some((from) =>
    run.every((word, index) => word.text === words[from + index]?.text),
  );
}

/** A reworded word keeps the space or line break that the other person typed before it. */
function withGapOf(other: Edit, edit: Edit, word: Word): Edit {
  const [reworded, ...rest] = edit.added;
  if (!edit.replaces || !other.kept || reworded?.gap !== word.gap) return edit;
  return { ...edit, added: [{ ...reworded, gap: other.kept.gap }, ...rest] };
}

/** The runs of new words that go before `word`, when two people may both have typed there. */
function additions(word: Word, first: Edit, second: Edit): (readonly Word[])[] {
  if (startsOrEndsWith(second.added, first.added)) return [second.added];
  if (startsOrEndsWith(first.added, second.added)) return [first.added];

  // Someone who types just before a word is joined to it until they press the space bar.
  const isTypedBefore = ({ replaces, added }: Edit): boolean =>
    replaces && added.at(-1)?.text.endsWith(word.text) === true;
  const [ahead, other] = isTypedBefore(first) ? [first, second] : [second, first];
  const last = ahead.added.at(-1);
  const otherKeepsIt = isTypedBefore(other) || other.added[0]?.text.startsWith(word.text);
  if (last && isTypedBefore(ahead) && other.replaces && otherKeepsIt) {
    const typed = { ...last, text: last.text.slice(0, -word.text.length) };
    return [[...ahead.added.slice(0, -1), typed], other.added];
  }
  return [first.added, second.added];
}

/**
 * Joins two edits of `base`, word by word. A word stays unless one of them took it out, and every
 * new word stays, so where the edits overlap both wordings are there. The same words typed in the
 * same place count once.
 */
export function mergeText(base: string, mine: string, theirs: string): string {
  if (theirs === base || theirs === mine) return mine;
  if (mine === base) return theirs;

  const words = splitWords(base);
  const [myEdits, theirEdits] = [editsOf(words, mine), editsOf(words, theirs)];
  let merged = '';
  let previous: Word | undefined;
  const write = (word: Word): void => {
    const ledItsText = word.start === word.gap.length;
    const needsSpace = previous && (wouldJoin(previous, word) || (ledItsText && isSpaced(word)));
    const gap = previous || ledItsText ? word.gap : '';
    merged += (gap || (needsSpace ? ' ' : '')) + word.text;
    previous = word;
  };

  words.forEach((word, index) => {
    const [my, their] = [myEdits[index] ?? REMOVED, theirEdits[index] ?? REMOVED];
    const [first, second] = compareEdits(their, my) <= 0 ? [their, my] : [my, their];
    additions(word, first, withGapOf(first, second, word))
      .flat()
      .forEach(write);
    if (!first.kept || !second.kept) return;
    const [near, far] =
      second.added.length > 0 ? [second.kept, first.kept] : [first.kept, second.kept];
    write(near.gap === word.gap ? far : near);
  });
  return merged;
}

function isSpaced(word: Word): boolean {
  return wouldJoin(word, word);
}

/**
 * Where a caret at `offset` in `before` belongs in `after`. It stays with the word it follows.
 * After a space it stays with what comes next, so that the next word typed joins nobody else's.
 */
export function mapCaret(before: string, after: string, offset: number): number {
  if (offset === 0 || before === after) return offset;
  const [oldWords, newWords] = [splitWords(before), splitWords(after)];
  let [oldEnd, newEnd] = [0, 0];
  for (const [i, j] of pairWords(oldWords, newWords)) {
    const [was, is] = [oldWords[i], newWords[j]];
    if (!was || !is) break;
    if (offset <= was.start) {
      const [lead, stretch] = [before.slice(oldEnd, offset), after.slice(newEnd, is.start)];
      if (lead.trim() && stretch.startsWith(lead)) return newEnd + lead.length;
      // What comes next may have been reworded. Its new form is known by the gap before it.
      const next = oldWords.find((word) => word.start >= offset) ?? was;
      const isTwin = (word: Word): boolean =>
        word.start >= newEnd && word.start < is.start && word.gap === next.gap;
      const twin = next === was || lead.trim() ? undefined : newWords.find(isTwin);
      return Math.max(
        newEnd,
        twin ? twin.start - (next.start - offset) : is.start - (was.start - offset),
      );
    }
    [oldEnd, newEnd] = [was.start + was.text.length, is.start + is.text.length];
    if (offset <= oldEnd) return is.start + offset - was.start;
  }
  return after.length;
}
