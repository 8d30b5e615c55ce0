// Twins of --settle and --ease in tokens.css, for animations that scripts drive.
export const SETTLE_MS = 160;
export const EASE = 'cubic-bezier(0.2, 0, 0, 1)';

/** From this many cards at once, as in an import, movement tells nothing and costs seconds. */
export const LARGE_BATCH = 40;

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
