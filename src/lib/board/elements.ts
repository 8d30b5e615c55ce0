import { createContext } from 'svelte';
import type { Day } from '$lib/model/week';
import { Registry } from '$lib/ui/registry';

export interface ColumnElements {
  readonly section: HTMLElement;
  readonly scroller: HTMLElement;
  readonly list: HTMLElement;
}

/** The board's elements, entered by the components that draw them, for measuring. */
export class BoardElements {
  readonly columns = new Registry<Day, ColumnElements>();
  /** The item of its column's list that holds each card, by the card's id. */
  readonly cards = new Registry<string, HTMLElement>();
  readonly tabs = new Registry<Day, HTMLElement>();

  dayUnderPointer(): Day | undefined {
    // A touch screen leaves :hover on whatever was tapped last.
    if (!matchMedia('(any-hover: hover)').matches) return undefined;
    return [...this.columns].find(([, { section }]) => section.matches(':hover'))?.[0];
  }
}

export const [getBoardElements, setBoardElements] = createContext<BoardElements>();
