import type { TextField } from '$lib/model/change';
import { cleanField } from '$lib/model/fields';
import { mapCaret, mergeText } from '$lib/model/merge';

/** What a field holds after a teammate's text has been taken in, and where a caret goes. */
interface Merged {
  readonly text: string;
  caret(offset: number): number;
}

/**
 * Takes `theirs` into `typed`, a field's raw contents, both having started from `base`.
 *
 * Space at either end is not saved, but the typist is about to put a word beside it. So it stays
 * at its end, and a caret in it goes along: otherwise that word would be glued to the teammate's.
 */
export function mergeTyping(field: TextField, base: string, typed: string, theirs: string): Merged {
  const words = typed.trim();
  const lead = words ? typed.slice(0, typed.length - typed.trimStart().length) : '';
  const trail = typed.slice(lead.length + words.length);
  const merged = mergeText(base, cleanField(field, typed), theirs);
  const text = lead + merged + trail;
  return {
    text,
    caret(offset) {
      if (offset < lead.length) return offset;
      if (offset > lead.length + words.length) return text.length - (typed.length - offset);
      return lead.length + mapCaret(words, merged, offset - lead.length);
    },
  };
}

/** Turns pasted line breaks into spaces, one for one, so that the caret stays where it is. */
export function onOneLine(text: string): string {
  return text.replace(/[\r\n]/g, ' ');
}
