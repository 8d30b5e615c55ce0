import type { Day } from '$lib/model/week';

export const SLIDE_ID = 'slide';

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

export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Reveals the place where a card will rest. One that slides is still drawn where it was. */
export function revealCard(card: HTMLElement | null): void {
  const item = card?.parentElement ?? null;
  const slides = (item?.getAnimations() ?? [])
    .filter(({ id }) => id === SLIDE_ID)
    .map(({ effect }) => effect as KeyframeEffect);
  for (const slide of slides) slide.target = null;
  reveal(card);
  for (const slide of slides) slide.target = item;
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
