import { afterEach, expect, it, vi } from 'vitest';
import { eraseDrafts, hasDrafts, readDraft, writeDraft } from './drafts';

/** As in a browser, its entries are its own keys. */
class MemoryStorage {
  getItem(key: string): string | null {
    return Reflect.get(this, key) ?? null;
  }
  setItem(key: string, value: string): void {
    Reflect.set(this, key, value);
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

afterEach(() => void vi.unstubAllGlobals());

it("wiping one member's drafts leaves those of another who uses the same browser", () => {
  vi.stubGlobal('localStorage', new MemoryStorage());
  vi.stubGlobal('sessionStorage', new MemoryStorage());
  const [ada, ben] = [{ me: { id: 'ada' } }, { me: { id: 'ben' } }];
  const draft = { base: 'Plan', text: 'Plan the launch' };
  for (const owner of [ada, ben]) writeDraft(owner, 'card', 'title', draft);

  eraseDrafts('ada');
  expect([hasDrafts('ada'), hasDrafts('ben')]).toEqual([false, true]);
  expect(readDraft(ada, 'card', 'title')).toBeNull();
  expect(readDraft(ben, 'card', 'title')).toEqual(draft);
});
