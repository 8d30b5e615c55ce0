// Twins of --settle and --ease in tokens.css, for animations that scripts drive.
export const SETTLE_MS = 160;
export const EASE = 'cubic-bezier(0.2, 0, 0, 1)';

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
