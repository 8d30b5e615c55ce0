import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Toasts } from './toasts.svelte';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a crowd pushes out plain notes, but each "Undo" stays for its 8 seconds', () => {
  const toasts = new Toasts();
  toasts.show('Week copied');
  for (let count = 0; count < 6; count++) toasts.show('Card deleted', { label: 'Undo', run() {} });
  expect(toasts.shown.map(({ text }) => text)).toEqual(Array(6).fill('Card deleted'));
  vi.advanceTimersByTime(7_999);
  expect(toasts.shown).toHaveLength(6);
  vi.advanceTimersByTime(1);
  expect(toasts.shown).toEqual([]);
});
