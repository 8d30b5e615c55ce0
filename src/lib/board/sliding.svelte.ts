import { untrack } from 'svelte';
import type { Card } from '$lib/model/card';
import type { Place } from '$lib/model/place';
import { reveal } from '$lib/ui/elements';
import { EASE, LARGE_BATCH, prefersStillness, SETTLE_MS } from '$lib/ui/motion';
import { measureColumns } from './column-box';
import type { BoardElements } from './elements';

const SLIDE = { duration: SETTLE_MS, easing: EASE };

/** Each list item's latest slide. */
const slides = new WeakMap<Element, Animation>();

type Lists = ReadonlyMap<Place, readonly Card[]>;

/**
 * Slides cards to their new places when their column changes, or fades them in there under reduced
 * motion. Call it while the lists' parent starts.
 */
export function slideCards(
  elements: BoardElements,
  lists: () => Lists,
  isWanted: () => boolean,
): void {
  let last: Lists | undefined;
  /** Where each item was seen, which may be part of the way through a slide. */
  let before: [item: Element, top: number][] = [];

  $effect.pre(() => {
    const [old, now] = [last, lists()];
    last = now;
    if (!old || !untrack(isWanted)) return;
    const changed = [...now.keys()].filter((at) => old.has(at) && old.get(at) !== now.get(at));
    const count = (all: Lists): number => changed.flatMap((at) => all.get(at) ?? []).length;
    if (Math.abs(count(now) - count(old)) >= LARGE_BATCH) return;
    const items = changed.flatMap((at) => [...(elements.columns.get(at)?.list.children ?? [])]);
    before = items.map((item) => [item, item.getBoundingClientRect().top]);
  });

  $effect(() => {
    lists();
    if (before.length === 0) return;
    const tops = new WeakMap(before);
    for (const [item] of before) slides.get(item)?.cancel();
    before = [];
    const columns = measureColumns(elements);
    // Whoever changed the column may go on to reveal a card, which would stop its slide.
    queueMicrotask(() => {
      for (const { items, origin } of columns) {
        for (const { element, top } of items) slide(element, tops.get(element), origin + top);
      }
    });
  });
}

/** Scrolls to a card, or to a new one. If it is sliding it stops, or it would be found where it was. */
export function revealCard(card: HTMLElement): void {
  if (card.parentElement) slides.get(card.parentElement)?.cancel();
  reveal(card);
}

function slide(item: Element, from: number | undefined, to: number): void {
  if (from === undefined || Math.abs(from - to) < 1) return;
  const outOfSight = Math.min(from, to) > innerHeight || Math.max(from, to) < 0;
  if (outOfSight) return;
  const frames = prefersStillness()
    ? { opacity: [0, 1] }
    : { transform: [`translateY(${from - to}px)`, 'none'] };
  slides.set(item, item.animate(frames, SLIDE));
}
