import { generateNKeysBetween } from 'fractional-indexing';
import type { Backup, BackupCard, BackupEvent } from '../src/cli/backup/format';
import { LABELS } from '../src/lib/model/card';
import { addWeeks, type Day } from '../src/lib/model/week';
import { Dice } from './dice';
import { FEATURES, NOTES, STEPS, TASKS } from './wording';

const HOUR_MS = 3_600_000;

interface Plan {
  days: Day[];
  cards: number;
  /** One card in this many is still open. */
  openOneIn: number;
}

/** The board with more cards, spread evenly over the days, each with ten history entries. */
export function withCards(board: Backup, { days, cards: count, openOneIn }: Plan): Backup {
  const dice = new Dice(`${days[0]} ${count} ${board.cards.length}`);
  const team = board.members.filter(({ removed_at }) => !removed_at).map(({ id }) => id);
  if (team.length === 0) throw new Error('The board needs a member to hold the cards.');
  const positions = generateNKeysBetween(null, null, Math.ceil(count / days.length));

  const cards = Array.from({ length: count }, (_, n): BackupCard => {
    const done = !dice.oneIn(openOneIn);
    return {
      id: dice.id(),
      day: days[n % days.length] as Day,
      someday: false,
      repeat: null,
      untouched: false,
      position: positions[Math.floor(n / days.length)] as string,
      ...content(dice),
      assignee_id: dice.pick(team),
      done,
      deleted_at: null,
      changed_by: dice.pick(team),
      changed_how: done ? 'completed' : 'moved',
    };
  });

  let lastId = board.history.reduce((last, { id }) => Math.max(last, id), 0);
  const history = cards.flatMap((card) => story(card).map((event) => ({ id: ++lastId, ...event })));
  return {
    ...board,
    team: { ...board.team, starting_cards_placed: true },
    cards: board.cards.concat(cards),
    history: board.history.concat(history),
  };
}

export function content(
  dice: Dice,
): Pick<BackupCard, 'title' | 'description' | 'label' | 'checklist'> {
  const label = dice.pick(LABELS);
  const steps = dice.oneIn(4) ? STEPS.slice(dice.below(4)) : [];
  const ticked = dice.below(4);
  return {
    label,
    title: dice.pick(TASKS[label]).replace('#', dice.pick(FEATURES)),
    description: dice.oneIn(3) ? NOTES.slice(dice.below(NOTES.length)).join('\n') : '',
    checklist: steps.map((text, n) => ({ id: dice.id(), text, done: n < ticked })),
  };
}

/** A card that was put off twice. The last entry is on its own day, or now if that is sooner. */
function story(card: BackupCard): Omit<BackupEvent, 'id'>[] {
  const day = card.day as Day;
  const [early, late] = [addWeeks(day, -2), addWeeks(day, -1)];
  const entries: [kind: string, detail?: BackupEvent['detail']][] = [
    ['added'],
    ['labelled', { label: card.label }],
    ['assigned', { assignee_id: card.changed_by }],
    ['renamed', { to: card.title }],
    ['completed'],
    ['reopened'],
    ['carried', { from: early, to: late }],
    ['assigned', { assignee_id: card.assignee_id }],
    ['moved', { from: late, to: day }],
    card.done ? ['completed'] : [card.description ? 'described' : 'checklist'],
  ];
  const end = Math.min(Date.parse(day) + 15 * HOUR_MS, Date.now());
  return entries.map(([kind, detail = {}], n) => ({
    card_id: card.id,
    member_id: n % 3 === 0 ? card.changed_by : card.assignee_id,
    at: new Date(end - (entries.length - 1 - n) * 40 * HOUR_MS).toISOString(),
    kind,
    detail,
  }));
}
