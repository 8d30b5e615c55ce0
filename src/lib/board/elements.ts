import type { Day } from '$lib/model/week';

/** Each list item's latest slide. Asking the item with `getAnimations` would restyle the page. */
export const slides = new WeakMap<Element, Animation>();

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
  const item = card?.parentElement;
  const slide = item && slides.get(item)?.effect;
  if (!item || !(slide instanceof KeyframeEffect)) return reveal(card);
  slide.target = null;
  reveal(card);
  slide.target = item;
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
