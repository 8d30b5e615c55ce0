import { parsePastedList } from '$lib/model/list';

/** Takes over the paste of a list, and returns the field's text with it. Null for other pastes. */
export function withPastedList(
  event: ClipboardEvent & { currentTarget: HTMLTextAreaElement },
): string | null {
  const pasted = event.clipboardData?.getData('text/plain') ?? '';
  if (parsePastedList(pasted).length < 2) return null;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  return value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
}
