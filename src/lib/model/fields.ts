import type { Card } from './card';
import type { Refusal, TextEdit, TextField } from './change';
import { LIMITS } from './limits';
import { cleanLine, cleanParagraphs, countChars } from './text';

/** Undefined for a checklist item that the card does not have. */
export function readField(card: Card, field: TextField): string | undefined {
  if (field === 'title' || field === 'description') return card[field];
  return card.checklist.find((item) => field === `item:${item.id}`)?.text;
}

function writeField(card: Card, field: TextField, text: string): Card {
  if (field === 'title' || field === 'description') return { ...card, [field]: text };
  const checklist = card.checklist.map((item) =>
    field === `item:${item.id}` ? { ...item, text } : item,
  );
  return { ...card, checklist };
}

/** The card with an edit's text and keystrokes, whatever it said before. */
export function withEdit(card: Card, { field, text, state }: TextEdit): Card {
  const version = card.textStates[field]?.version;
  const kept = state
    ? { version: state.version, lineage: state.lineage, yjs: state.yjs }
    : version && text !== readField(card, field) && { version };
  if (!kept) return writeField(card, field, text);
  const textStates = Object.entries({ ...card.textStates, [field]: kept }).filter(
    ([key]) => readField(card, key as TextField) !== undefined,
  );
  return { ...writeField(card, field, text), textStates: Object.fromEntries(textStates) };
}

export function tooLongFor(field: TextField): Refusal {
  return field === 'title' || field === 'description' ? `${field}_too_long` : 'item_too_long';
}

export function isTooLong(refusal: Refusal | null): boolean {
  return refusal?.endsWith('_too_long') ?? false;
}

/** The text as the field would save it. */
export function cleanField(field: TextField, text: string): string {
  return field === 'description' ? cleanParagraphs(text) : cleanLine(text);
}

/** Why the field cannot hold the text, once cleaned; null when it can. */
export function checkField(field: TextField, text: string): Refusal | null {
  const length = countChars(cleanField(field, text));
  if (field === 'description') {
    return length > LIMITS.descriptionChars ? 'description_too_long' : null;
  }
  if (field === 'title') {
    if (length === 0) return 'title_empty';
    return length > LIMITS.titleChars ? 'title_too_long' : null;
  }
  if (length === 0) return 'item_empty';
  return length > LIMITS.itemChars ? 'item_too_long' : null;
}
