// The script in app.html reads this key and applies the theme.
const KEY = 'tack-appearance';

export type Appearance = 'light' | 'dark' | 'system';

export function readAppearance(): Appearance {
  try {
    const kept = localStorage.getItem(KEY);
    return kept === 'dark' || kept === 'system' ? kept : 'light';
  } catch {
    return 'light';
  }
}

export function chooseAppearance(appearance: Appearance): void {
  try {
    localStorage.setItem(KEY, appearance);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key: KEY, newValue: appearance }));
}
