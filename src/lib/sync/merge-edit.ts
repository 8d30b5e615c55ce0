import type { Card } from '$lib/model/card';
import type { TextEdit } from '$lib/model/change';
import { checkField, withEdit } from '$lib/model/fields';
import { mergeText } from '$lib/model/merge';
import { TextDoc } from '$lib/model/text-doc';
import { pairWords, splitWords, type Word } from '$lib/model/words';

const endOf = (word?: Word): number => (word ? word.start + word.text.length : 0);

/** Types each difference by itself. The words between stay, or two who did this would double them. */
function rewrite(doc: TextDoc, value: string): void {
  const old = doc.value;
  const [before, after] = [splitWords(old), splitWords(value)];
  let [from, to] = [0, 0];
  for (const [i, j] of pairWords(before, after)) {
    const [oldEnd, newEnd] = [endOf(before[i]), endOf(after[j])];
    const differs = old.slice(from, oldEnd) !== value.slice(to, newEnd);
    if (differs) doc.write(value.slice(0, newEnd) + old.slice(oldEnd), newEnd);
    [from, to] = [oldEnd, newEnd];
  }
}

function hasEveryWord(text: string, of: string): boolean {
  const words = splitWords(of);
  return pairWords(splitWords(text), words).length === words.length;
}

/**
 * An edit whose text has moved on, made again on top of the saved card. Null if it adds nothing.
 * Keystrokes of one lineage merge exactly. Across lineages only the words can be compared.
 */
export function mergeEdit(edit: TextEdit, saved: Card): TextEdit | null {
  const doc = TextDoc.of(saved, edit.field);
  const [theirs, before] = [doc.text, doc.keystrokes];
  const mine = edit.state && TextDoc.of(withEdit(saved, edit), edit.field);
  const saving = (merged: TextDoc): TextEdit => ({
    ...edit,
    state: undefined,
    ...merged.editOf(saved),
  });

  if (mine?.lineage === doc.lineage) doc.merge(mine.keystrokes);
  else {
    const text = mergeText(edit.base, edit.text, theirs);
    // A plain write that only took words out, as a restore may, is made in the typists' own lineage.
    // Each may erase the same words, so they go on merging exactly.
    const isPlain = !saved.textStates[edit.field]?.lineage;
    if (mine && isPlain && text && text !== theirs && hasEveryWord(edit.text, text)) {
      rewrite(mine, text + mine.value.slice(mine.value.trimEnd().length));
      return saving(mine);
    }
    rewrite(doc, text);
  }
  // Each erased what the other kept. A title cannot be empty, so the typist's stands.
  if (!doc.text && checkField(edit.field, '')) doc.write(edit.text);
  return doc.keystrokes === before ? null : saving(doc);
}
