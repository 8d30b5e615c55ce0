import { createContext } from 'svelte';
import type { Card } from '$lib/model/card';
import type { Pieces } from '$lib/planning/pieces';
import type { MenuGroups } from '$lib/ui/menu';
import { availableCommands, type ReadyCommand } from './list';
import { assigneeMenu, cardsMenu, memberMenu } from './menus';

/** The list of commands as components use it: ready to run for this person. */
export class Commands {
  readonly #pieces: Pieces;

  constructor(pieces: Pieces) {
    this.#pieces = pieces;
  }

  available(): ReadyCommand[] {
    return availableCommands(this.#pieces);
  }

  cardsMenu(cards: readonly Card[]): MenuGroups {
    return cardsMenu(this.#pieces, cards);
  }

  assigneeMenu(cards: readonly Card[]): MenuGroups {
    return assigneeMenu(this.#pieces, cards);
  }

  memberMenu(): MenuGroups {
    return memberMenu(this.#pieces);
  }
}

export const [getCommands, setCommands] = createContext<Commands>();
