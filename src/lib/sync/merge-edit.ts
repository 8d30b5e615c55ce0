import type { Card } from '$lib/model/card';
import type { TextEdit } from '$lib/model/change';
import { checkField, withEdit } from '$lib/model/fields';
import { mergeText } from '$lib/model/merge';
import { TextDoc } from '$lib/model/text-doc';

/**
 * An edit whose text has moved on, made again on top of the saved card. Null if it adds nothing.
 * Keystrokes of one lineage merge exactly. Across lineages only the words can be compared.
 */
export function mergeEdit(edit: TextEdit, saved: Card): TextEdit | null {
  const doc = TextDoc.of(saved, edit.field);
  const [theirs, before] = [doc.text, doc.keystrokes];
  const mine = edit.state && TextDoc.of(withEdit(saved, edit), edit.field);
  if (mine?.lineage === doc.lineage) doc.merge(mine.keystrokes);
  else doc.write(mergeText(edit.base, edit.text, theirs));
  // Each erased what the other kept. A title cannot be empty, so the typist's stands.
  if (!doc.text && checkField(edit.field, '')) doc.write(edit.text);
  return doc.keystrokes === before ? null : { ...edit, state: undefined, ...doc.editOf(saved) };
}
