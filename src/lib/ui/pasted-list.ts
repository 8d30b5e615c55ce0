import { parsePastedList } from '$lib/model/list';

/** In UTF-16 units: twice what the longest text could take. Anything less can be cut down in place. */
export const LONGEST_PASTE = 40_000;

/** Takes over the paste of a list, and returns the field's text with it. Null for other pastes. */
export function withPastedList(
  event: ClipboardEvent & { currentTarget: HTMLTextAreaElement },
): string | null {
  const pasted = event.clipboardData?.getData('text/plain') ?? '';
  const isHuge = pasted.split('\n').some((line) => line.length > LONGEST_PASTE);
  if (isHuge || parsePastedList(pasted).length < 2) return null;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  return value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
}
