import { LABELS, type Card } from '$lib/model/card';
import { fullName } from '$lib/model/member';
import { placeName, placeOf } from '$lib/model/place';
import { ruleName, RULES } from '$lib/model/repeat';
import { WEEKDAYS } from '$lib/model/week';
import type { Pieces } from '$lib/planning/pieces';
import type { MenuGroups, MenuItem } from '$lib/ui/menu/menu';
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
  return [{ title, keys: command.keys, run: () => command.run(pieces, cards), ...more }];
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
    board.members.map((member) => ({ ...assignee(fullName(member), member.id), mark: member })),
    [assignee('Nobody', null)],
  ];
}

export function moveMenu(pieces: Pieces, cards: readonly Card[]): MenuGroups {
  const areIn = (name: string): boolean => cards.every((card) => placeName(placeOf(card)) === name);
  return [
    WEEKDAYS.flatMap((name) =>
      item(pieces, cards, `move-${name}`, { checked: areIn(name), chip: name.slice(0, 3) }),
    ),
    [
      ...item(pieces, cards, 'move-next-week'),
      ...item(pieces, cards, 'move-previous-week'),
      ...item(pieces, cards, 'move-someday', { checked: areIn('Someday') }),
      ...item(pieces, cards, 'move-date'),
    ],
  ];
}

export function repeatMenu(pieces: Pieces, card: Card): MenuGroups {
  const stop = (): unknown => pieces.actions.setRepeat(card, null);
  return [
    [
      { title: ruleName(null), checked: !card.repeat, run: stop },
      ...RULES.flatMap((rule) =>
        item(pieces, [card], `repeat-${rule}`, { checked: rule === card.repeat?.rule }),
      ),
    ],
  ];
}

export function cardsMenu(pieces: Pieces, cards: readonly Card[]): MenuGroups {
  const { navigation, selection } = pieces;
  const items = (...ids: string[]): MenuItem[] => ids.flatMap((id) => item(pieces, cards, id));
  const choice = (id: string, holds: (card: Card) => boolean): MenuItem[] =>
    item(pieces, cards, id, { checked: cards.every(holds) });

  const moveTo: MenuItem = { title: 'Move to', groups: moveMenu(pieces, cards) };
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

  const only = cards.length === 1 ? cards[0] : undefined;
  const repeat = only && {
    title: 'Repeat',
    groups: [...repeatMenu(pieces, only), items('apply-to-later')],
  };
  const canPick = only && !navigation.openCardId && !selection.picking;
  const link = navigation.openCardId ? items('copy-link') : [];
  return [
    items('open', 'rename', 'done'),
    [moveTo, assign, label, ...(repeat ? [repeat] : [])],
    [...items('duplicate'), ...(canPick ? [pick] : []), ...link],
    item(pieces, cards, 'delete', { danger: true }),
  ];
}
