import { createContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Card } from '$lib/model/card';
import type { Day } from '$lib/model/week';
import type { Focus } from './focus';
import type { Navigation } from './navigation.svelte';
import type { Selection } from './selection.svelte';

export interface Renaming {
  readonly cardId: string;
  /** Where typing starts; at the end unless given. */
  readonly caret?: number;
}

/** What is being typed on the board itself: new cards, and a title in place. */
export class Editing {
  /** One object for as long as a rename lasts, though its card may move and be drawn anew. */
  renaming = $state.raw<Renaming | null>(null);
  /** What is typed in each day's new card. A refused title waits here, even across weeks. */
  readonly newCards = new SvelteMap<Day, string>();

  readonly #navigation: Navigation;
  readonly #selection: Selection;
  readonly #focus: Focus;

  constructor(navigation: Navigation, selection: Selection, focus: Focus) {
    this.#navigation = navigation;
    this.#selection = selection;
    this.#focus = focus;
  }

  /** Opens a new card with the caret in it. */
  compose(day: Day): void {
    this.#navigation.leaveCard();
    if (!this.newCards.has(day)) this.newCards.set(day, '');
    this.#focus.moveTo(`new-card:${day}`);
  }

  rename(card: Card, caret?: number): void {
    if (this.#navigation.openCardId) return this.#focus.moveTo('title');
    this.#selection.ids = [card.id];
    // A title that is too long stays in its editor after the focus has left.
    if (this.renaming?.cardId !== card.id) this.renaming = { cardId: card.id, caret };
    this.#focus.moveTo('renaming');
  }

  /** Whether a new card or a title on the board has the caret. */
  get hasCaret(): boolean {
    return this.#composingOn() !== undefined || this.#focus.isOn('renaming');
  }

  /** Takes the caret out of its field, which then closes, to the nearest thing that stays. */
  leaveField(): void {
    const day = this.#composingOn();
    if (day) this.#focus.moveQuietly(`add-button:${day}`);
    else if (this.renaming && this.hasCaret)
      this.#focus.moveQuietly(`card:${this.renaming.cardId}`);
  }

  #composingOn(): Day | undefined {
    return [...this.newCards.keys()].find((day) => this.#focus.isOn(`new-card:${day}`));
  }
}

export const [getEditing, setEditing] = createContext<Editing>();
