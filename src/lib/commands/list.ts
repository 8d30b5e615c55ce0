import type { Planner } from '$lib/board/planner.svelte';
import type { Card } from '$lib/model/card';
import { displayName } from '$lib/model/member';
import { BOARD_COMMANDS } from './board-commands';
import { CARD_COMMANDS } from './card-commands';
import { canRun, type Command } from './command';
import { MOVE_COMMANDS } from './move-commands';

/** The one list behind the keys, the menus, the Shortcuts sheet and the palette. */
export const COMMANDS: readonly Command[] = [...BOARD_COMMANDS, ...CARD_COMMANDS, ...MOVE_COMMANDS];

interface ReadyCommand {
  readonly id: string;
  readonly title: string;
  readonly keys?: readonly string[];
  run(): void;
}

/** The cards that a command is about: the open one, else the selected ones. */
export function cardsAtHand({ address, board, selection }: Planner): readonly Card[] {
  if (!address.onBoard) return [];
  if (!address.cardId) return selection.cards;
  const open = board.card(address.cardId);
  return open && !open.deleted ? [open] : [];
}

/** What the palette offers now, with what can be done to the cards at hand first. */
export function availableCommands(planner: Planner): ReadyCommand[] {
  const cards = cardsAtHand(planner);
  const ready = (commands: readonly Command[]): ReadyCommand[] =>
    commands
      .filter((command) => !command.keysOnly && canRun(command, planner, cards))
      .map(({ id, title, keys, run }) => ({ id, title, keys, run: () => run(planner, cards) }));
  const assignments = (cards.length > 0 ? planner.board.members : []).map((member) => ({
    id: `assign-${member.id}`,
    title: `Assign to ${displayName(member)}`,
    run: () => planner.actions.assign(cards, member.id),
  }));
  return [...ready([...CARD_COMMANDS, ...MOVE_COMMANDS]), ...assignments, ...ready(BOARD_COMMANDS)];
}
