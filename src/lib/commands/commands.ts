import { createContext } from 'svelte';
import type { Card } from '$lib/model/card';
import type { Day } from '$lib/model/week';
import type { Pieces } from '$lib/planning/pieces';
import type { MenuGroups } from '$lib/ui/menu/menu';
import { copyLink } from './card-commands';
import { cardsAtHand } from './list';
import { assigneeMenu, cardsMenu, memberMenu, moveMenu, repeatMenu } from './menus';
import { moveToDay } from './move-commands';
import { paletteCommands, type PaletteCommand } from './palette';

/** The list of commands as components use it: ready to run for this person. */
export class Commands {
  readonly #pieces: Pieces;

  constructor(pieces: Pieces) {
    this.#pieces = pieces;
  }

  forPalette(): PaletteCommand[] {
    return paletteCommands(this.#pieces);
  }

  cardsAtHand(): readonly Card[] {
    return cardsAtHand(this.#pieces);
  }

  moveToDay(cards: readonly Card[], day: Day): void {
    moveToDay(this.#pieces, cards, day);
  }

  copyLink(card: Card): void {
    void copyLink(this.#pieces, card);
  }

  cardsMenu(cards: readonly Card[]): MenuGroups {
    return cardsMenu(this.#pieces, cards);
  }

  assigneeMenu(cards: readonly Card[]): MenuGroups {
    return assigneeMenu(this.#pieces, cards);
  }

  moveMenu(card: Card): MenuGroups {
    return moveMenu(this.#pieces, [card]);
  }

  repeatMenu(card: Card): MenuGroups {
    return repeatMenu(this.#pieces, card);
  }

  memberMenu(): MenuGroups {
    return memberMenu(this.#pieces);
  }
}

export const [getCommands, setCommands] = createContext<Commands>();
