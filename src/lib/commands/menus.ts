import { LABELS, type Card } from '$lib/model/card';
import { displayName } from '$lib/model/member';
import { placeName, placeOf } from '$lib/model/place';
import { WEEKDAYS } from '$lib/model/week';
import type { Pieces } from '$lib/planning/pieces';
import type { MenuGroups, MenuItem } from '$lib/ui/menu';
import { canRun } from './command';
import { COMMANDS } from './list';

/** The menu item for a command, or none where the command cannot run. */
function item(
  pieces: Pieces,
  cards: readonly Card[],
  id: string,
  more?: Partial<MenuItem>,
): MenuItem[] {
  const command = COMMANDS.find((candidate) => candidate.id === id);
  if (!command) throw new Error(`No command is called ${id}`);
  if (!canRun(command, pieces, cards)) return [];
  const title = command.inMenu?.(cards) ?? command.title;
  const keys = pieces.navigation.openCardId ? undefined : command.keys;
  return [{ title, keys, run: () => command.run(pieces, cards), ...more }];
}

export function memberMenu(pieces: Pieces): MenuGroups {
  return [
    ['profile', 'team', 'shortcuts'],
    ['palette', 'undo', 'redo', 'deleted'],
    ['copy-week', 'export', 'import', 'print'],
    ['sign-out'],
  ].map((ids) => ids.flatMap((id) => item(pieces, [], id)));
}

export function assigneeMenu({ actions, board }: Pieces, cards: readonly Card[]): MenuGroups {
  const assignee = (title: string, id: string | null): MenuItem => ({
    title,
    checked: cards.every((card) => card.assigneeId === id),
    run: () => actions.assign(cards, id),
  });
  return [
    board.members.map((member) => ({ ...assignee(displayName(member), member.id), mark: member })),
    [assignee('Nobody', null)],
  ];
}

export function cardsMenu(pieces: Pieces, cards: readonly Card[]): MenuGroups {
  const { navigation, selection } = pieces;
  const items = (...ids: string[]): MenuItem[] => ids.flatMap((id) => item(pieces, cards, id));
  const choice = (id: string, holds: (card: Card) => boolean): MenuItem[] =>
    item(pieces, cards, id, { checked: cards.every(holds) });

  const moveTo: MenuItem = {
    title: 'Move to',
    groups: [
      WEEKDAYS.flatMap((name) =>
        choice(`move-${name}`, (card) => placeName(placeOf(card)) === name),
      ),
      [
        ...items('move-next-week', 'move-previous-week'),
        ...choice('move-someday', (card) => card.someday),
      ],
    ],
  };
  const assign: MenuItem = { title: 'Assign to', groups: assigneeMenu(pieces, cards) };
  const label: MenuItem = {
    title: 'Label',
    groups: [
      LABELS.flatMap((name) => choice(`label-${name}`, (card) => card.label === name)),
      choice('label-none', (card) => card.label === null),
    ],
  };
  const pick: MenuItem = {
    title: 'Select several',
    run: () => {
      selection.picking = true;
      selection.select(...cards.map(({ id }) => id));
    },
  };

  // The open card has its own controls for an assignee and a label.
  const onFace = !navigation.openCardId;
  return [
    items('open', 'rename', 'done'),
    onFace ? [moveTo, assign, label] : [moveTo],
    [...items('duplicate'), ...(onFace && cards.length === 1 && !selection.picking ? [pick] : [])],
    item(pieces, cards, 'delete', { danger: true }),
  ];
}
