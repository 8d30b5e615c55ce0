import { createContext, flushSync } from 'svelte';
import type { Day } from '$lib/model/week';
import { Registry } from '$lib/ui/registry';

export type FocusTarget =
  | `card:${string}`
  | `column:${Day}`
  | `add-button:${Day}`
  | `new-card:${Day}`
  /** The title that is being edited on a card's face. */
  | 'renaming'
  // In the open card:
  | 'title'
  | 'description'
  | `item-text:${string}`
  | `item-tick:${string}`
  | 'new-item';

/** What the component that draws a target can do with it. */
export interface FocusOwner {
  focus?(): void;
  /** Scrolls it into view. */
  reveal?(): void;
  hasFocus?(): boolean;
}

/** Says what should have the focus. The component that owns the element does the focusing. */
export class Focus {
  readonly #owners = new Registry<FocusTarget, FocusOwner>();

  /** Returns its own clean-up. */
  register(target: FocusTarget, owner: FocusOwner): () => void {
    return this.#owners.register(target, owner);
  }

  /** Draws what has changed first, so that the very next key lands in a target that is new. */
  moveTo(target: FocusTarget): void {
    flushSync();
    this.moveQuietly(target);
    this.reveal(target);
  }

  /** Neither draws nor scrolls, so an effect may call it. */
  moveQuietly(target: FocusTarget): void {
    this.#owners.get(target)?.focus?.();
  }

  reveal(target: FocusTarget): void {
    this.#owners.get(target)?.reveal?.();
  }

  isOn(target: FocusTarget): boolean {
    return this.#owners.get(target)?.hasFocus?.() ?? false;
  }
}

export const [getFocus, setFocus] = createContext<Focus>();
