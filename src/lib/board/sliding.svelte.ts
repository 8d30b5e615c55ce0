import type { Card } from '$lib/model/card';
import type { Day } from '$lib/model/week';
import { EASE, prefersStillness, SETTLE_MS } from '$lib/ui/motion';
import { untrack } from 'svelte';
import { columnElement, reveal } from './elements';

const SLIDE = { duration: SETTLE_MS, easing: EASE };

export type Lists = ReadonlyMap<Day, readonly Card[]>;

interface Trip {
  readonly item: Element;
  readonly from: number;
  readonly to: number;
}

/** Each list item's latest slide. Asking the item with `getAnimations` would restyle the page. */
const slides = new WeakMap<Element, Animation>();

/**
 * Slides cards to their new places when their day changes, or fades them in there under reduced
 * motion. Svelte's `animate:` measures list by list, which lays the board out once for each; this
 * measures all of them together. Call it while the lists' parent starts.
 */
export function slideCards(lists: () => Lists, isWanted: (old: Lists) => boolean): void {
  let last: Lists | undefined;
  let before: [item: Element, top: number][] = [];

  $effect.pre(() => {
    const [old, now] = [last, lists()];
    last = now;
    if (!old || !untrack(() => isWanted(old))) return;
    const changed = [...now.keys()].filter((day) => old.has(day) && old.get(day) !== now.get(day));
    before = changed.flatMap(itemsOn).map((item) => [item, topOf(item)]);
  });

  $effect(() => {
    lists();
    const staying = before.filter(([item]) => item.isConnected);
    before = [];
    for (const [item] of staying) slides.get(item)?.cancel();
    const trips = staying.map(([item, from]) => ({ item, from, to: topOf(item) }));
    // Whoever changed the day may go on to reveal a card, which would stop its slide.
    queueMicrotask(() => trips.forEach(slide));
  });
}

/** Scrolls to a card, or to a new one. If it is sliding it stops, or it would be found where it was. */
export function revealCard(card: HTMLElement | null | undefined): void {
  if (!card?.parentElement) return;
  slides.get(card.parentElement)?.cancel();
  reveal(card);
}

function slide({ item, from, to }: Trip): void {
  const outOfSight = Math.min(from, to) > innerHeight || Math.max(from, to) < 0;
  if (from === to || outOfSight) return;
  const frames = prefersStillness()
    ? { opacity: [0, 1] }
    : { transform: [`translateY(${from - to}px)`, 'none'] };
  slides.set(item, item.animate(frames, SLIDE));
}

function itemsOn(day: Day): Element[] {
  return [...(columnElement(day)?.querySelectorAll('li') ?? [])];
}

function topOf(item: Element): number {
  return item.getBoundingClientRect().top;
}
