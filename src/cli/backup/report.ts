import { amount, figure } from '../../lib/model/amount';
import type { Backup } from './format';

/** Takes one line for the operator. */
export type Report = (line: string) => void;

/** Reports at most once for each tenth of the way, so that it reads well in a log too. */
export function progress(report: Report, what: string, total: number): (done: number) => void {
  let reported = 0;
  return (done) => {
    const tenths = Math.min(10, Math.floor((done / total) * 10));
    if (tenths <= reported) return;
    reported = tenths;
    report(`${what}: ${figure(Math.min(done, total))} of ${figure(total)}`);
  };
}

export function people(members: Backup['members']): string {
  return amount(members.filter(({ removed_at }) => !removed_at).length, 'person', 'people');
}

export function contents({ cards, history, members, photos }: Backup): string {
  const entries = amount(history.length, 'history entry', 'history entries');
  const pictures = amount(Object.keys(photos).length, 'photo');
  return `${amount(cards.length, 'card')}, ${entries}, ${people(members)} and ${pictures}`;
}
