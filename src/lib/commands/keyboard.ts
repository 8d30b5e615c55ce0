import { isInside } from '$lib/board/elements';
import type { Planner } from '$lib/board/planner.svelte';
import { isComposing } from '$lib/ui/ime';
import { layOutEarly } from '$lib/ui/motion';
import { canRun, type Command } from './command';
import { cardsAtHand, COMMANDS } from './list';
import { shortcutsFor } from './shortcut';

const TEXT_FIELD = 'textarea, select, input:not([type="checkbox"], [type="radio"])';
const CONTROL = 'button, a, summary, input';

/** Whether the place that has the focus leaves this command's key to the board. */
function isFree(
  command: Command,
  shortcut: string,
  event: KeyboardEvent,
  planner: Planner,
): boolean {
  const { target } = event;
  if (planner.sheet || isInside(target, '[role="menu"]')) return false;
  if (shortcut === 'Mod+K') return true;
  const isUndo = command.id === 'undo' || command.id === 'redo';
  // An empty new card has no typing of its own to undo, and a list may just have been pasted there.
  if (isUndo && isInside(target, '[data-composer] :placeholder-shown')) return true;
  if (isInside(target, TEXT_FIELD)) return false;
  if (shortcut === 'Enter') return !isInside(target, CONTROL);
  if (planner.address.cardId) return isUndo || ['palette', 'shortcuts'].includes(command.id);
  return !isInside(target, 'dialog');
}

/** Runs the command that a key press stands for, if it stands for one here. */
export function runShortcut(event: KeyboardEvent, planner: Planner): void {
  if (event.defaultPrevented || isComposing(event)) return;
  for (const shortcut of shortcutsFor(event)) {
    const command = COMMANDS.find(({ keys }) => keys?.includes(shortcut));
    if (!command) continue;
    const cards = cardsAtHand(planner);
    if (!isFree(command, shortcut, event, planner) || !canRun(command, planner, cards)) return;
    event.preventDefault();
    if (event.repeat && !command.repeats) return;
    command.run(planner, cards);
    void layOutEarly();
    return;
  }
}
