import { amount } from '$lib/model/amount';
import type { Card } from '$lib/model/card';
import { LIMITS } from '$lib/model/limits';
import type { Member } from '$lib/model/member';
import type { Day } from '$lib/model/week';
import type { Calendar } from './day-reader';
import { readCandidates, type Candidate } from './candidates';
import { Questions, type Answers, type Question } from './questions';
import { readTable } from './read-table';
import type { LeftOut } from './row';
import { likeness } from './row-id';

export interface Destination extends Calendar {
  readonly members: readonly Member[];
  /** Every card of every week, deleted ones too. */
  readonly cards: readonly Card[];
}

/** What importing a file would do. Each row is in exactly one of the five lists. */
export interface Review {
  readonly added: readonly Candidate[];
  readonly restored: readonly Candidate[];
  readonly present: readonly Candidate[];
  readonly leftOut: readonly LeftOut[];
  readonly waiting: readonly LeftOut[];
  readonly questions: readonly Question[];
  readonly ignoredColumns: readonly string[];
}

class Tally {
  readonly #counts = new Map<string, number>();

  add(key: string, step: number): number {
    const total = (this.#counts.get(key) ?? 0) + step;
    this.#counts.set(key, total);
    return total;
  }
}

function askToRestore(deleted: number, questions: Questions): boolean {
  const answer = questions.ask('deleted', () => ({
    text: `${amount(deleted, 'card')} in this file ${deleted === 1 ? 'was' : 'were'} deleted from the board.`,
    options: [
      { value: 'leave', label: 'Leave deleted' },
      { value: 'restore', label: 'Restore' },
    ],
    assumed: 'leave',
  }));
  return answer === 'restore';
}

/** A row is on the board if its id is, or else a card of its own with that title on that day. */
function compare(
  candidates: readonly Candidate[],
  cards: readonly Card[],
  questions: Questions,
): Pick<Review, 'added' | 'restored' | 'present' | 'leftOut'> {
  const byId = new Map(cards.map((card) => [card.id, card]));
  const named = new Set(candidates.map((candidate) => candidate.id));
  const lookalikes = new Tally();
  const perDay = new Tally();
  for (const card of cards.filter(({ deleted }) => !deleted)) {
    perDay.add(card.day, 1);
    if (!named.has(card.id)) lookalikes.add(likeness(card.day, card.title), 1);
  }

  const present: Candidate[] = [];
  const missing: Candidate[] = [];
  for (const candidate of candidates) {
    const isLive = byId.get(candidate.id)?.deleted === false;
    const isPresent = isLive || lookalikes.add(likeness(candidate.day, candidate.title), -1) >= 0;
    (isPresent ? present : missing).push(candidate);
  }

  const deleted = missing.filter((candidate) => byId.has(candidate.id)).length;
  const restoring = deleted > 0 && askToRestore(deleted, questions);
  const hasRoom = (day: Day): boolean => perDay.add(day, 1) <= LIMITS.cardsPerDay;
  const added: Candidate[] = [];
  const restored: Candidate[] = [];
  const leftOut: LeftOut[] = [];
  for (const candidate of missing) {
    const card = byId.get(candidate.id);
    const { number, title } = candidate;
    if (card && !restoring) leftOut.push({ number, title, reason: 'Its card was deleted.' });
    else if (!hasRoom((card ?? candidate).day)) {
      leftOut.push({ number, title, reason: `A day holds ${LIMITS.cardsPerDay} cards at most.` });
    } else if (card) restored.push({ ...candidate, day: card.day, title: card.title });
    else added.push(candidate);
  }
  return { added, restored, present, leftOut };
}

/** Throws `UnreadableFile`. Call it again with each new answer. */
export function reviewFile(bytes: Uint8Array, board: Destination, answers: Answers = {}): Review {
  const questions = new Questions(answers);
  const { rows, broken, ignoredColumns } = readTable(bytes, questions);
  const { candidates, leftOut } = readCandidates(rows, board, questions);
  const outcome = compare(candidates, board.cards, questions);
  const faulty = leftOut.filter(({ waits }) => !waits);
  return {
    ...outcome,
    leftOut: [...broken, ...faulty, ...outcome.leftOut].sort((a, b) => a.number - b.number),
    waiting: leftOut.filter(({ waits }) => waits),
    questions: questions.asked,
    ignoredColumns,
  };
}
