import type { Day } from '$lib/model/week';

export function cardElement(cardId: string): HTMLElement | null {
  return document.querySelector(`[data-card="${CSS.escape(cardId)}"]`);
}

export function columnElement(day: Day): HTMLElement | null {
  return document.querySelector(`[data-day="${day}"]`);
}

export function addButton(day: Day): HTMLElement | null {
  return columnElement(day)?.querySelector('[data-add]') ?? null;
}

export function dayUnderPointer(): Day | undefined {
  // A touch screen leaves :hover on whatever was tapped last.
  if (!matchMedia('(any-hover: hover)').matches) return undefined;
  return document.querySelector<HTMLElement>('[data-day]:hover')?.dataset.day as Day | undefined;
}

/** How far down its list a card is. Sliding does not change it. */
export function restingTop(card: HTMLElement): number {
  return (card.parentElement ?? card).offsetTop;
}

export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Whether a new card or a title on the board has the caret. */
export function isTyping(): boolean {
  return isInside(document.activeElement, '[data-day] textarea');
}

export function isInside(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** The offset in a text of the character under a click. */
export function caretAt({ clientX, clientY }: MouseEvent): number | undefined {
  return (
    document.caretPositionFromPoint?.(clientX, clientY)?.offset ??
    document.caretRangeFromPoint?.(clientX, clientY)?.startOffset
  );
}
