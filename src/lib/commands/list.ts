import type { Card } from '$lib/model/card';
import { displayName } from '$lib/model/member';
import type { Pieces } from '$lib/planning/pieces';
import { BOARD_COMMANDS } from './board-commands';
import { CARD_COMMANDS } from './card-commands';
import { canRun, type Command } from './command';
import { MOVE_COMMANDS } from './move-commands';

/** The one list behind the keys, the menus, the Shortcuts sheet and the palette. */
export const COMMANDS: readonly Command[] = [...BOARD_COMMANDS, ...CARD_COMMANDS, ...MOVE_COMMANDS];

export interface ReadyCommand {
  readonly id: string;
  readonly title: string;
  readonly keys?: readonly string[];
  run(): void;
}

/** The cards that a command is about: the open one, else the selected ones. */
export function cardsAtHand({ navigation, board, selection }: Pieces): readonly Card[] {
  if (!navigation.onBoard) return [];
  if (!navigation.openCardId) return selection.cards;
  const open = board.card(navigation.openCardId);
  return open && !open.deleted ? [open] : [];
}

/** What the palette offers now, with what can be done to the cards at hand first. */
export function availableCommands(pieces: Pieces): ReadyCommand[] {
  const cards = cardsAtHand(pieces);
  const ready = (commands: readonly Command[]): ReadyCommand[] =>
    commands
      .filter((command) => !command.keysOnly && canRun(command, pieces, cards))
      .map(({ id, title, keys, run }) => ({ id, title, keys, run: () => run(pieces, cards) }));
  const assignments = (cards.length > 0 ? pieces.board.members : []).map((member) => ({
    id: `assign-${member.id}`,
    title: `Assign to ${displayName(member)}`,
    run: () => pieces.actions.assign(cards, member.id),
  }));
  return [...ready([...CARD_COMMANDS, ...MOVE_COMMANDS]), ...assignments, ...ready(BOARD_COMMANDS)];
}
