// The build turns the styles' px into rem. These let scripts agree with it at any font size.

/** The styles' `(width < 640px)`: one day at a time. */
export const PHONE_QUERY = '(width < 40rem)';

export function isPhone(): boolean {
  return matchMedia(PHONE_QUERY).matches;
}

/** How long a length written in a style sheet is on this screen. */
export function scaled(px: number): number {
  return (px / 16) * parseFloat(getComputedStyle(document.documentElement).fontSize);
}
