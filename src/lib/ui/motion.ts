import { tick } from 'svelte';

// Twins of --settle and --ease in tokens.css, for animations that scripts drive.
export const SETTLE_MS = 160;
export const EASE = 'cubic-bezier(0.2, 0, 0, 1)';

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Resolves just after the next frame has been painted. A hidden tab paints none. */
export function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Lays the page out during the wait for the next frame, which then has only to paint. */
export async function layOutEarly(): Promise<void> {
  await tick();
  document.body.getBoundingClientRect();
}
