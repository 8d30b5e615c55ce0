import { expect, test } from 'vitest';
import { sampleCard } from '../../../tests/support/sample-card';
import { emptyBoard, tomas } from '../../../tests/support/sample-team';
import type { Card } from './card';
import { weekAsMarkdown } from './markdown';

const note = (cards: Card[]): string =>
  weekAsMarkdown(emptyBoard.week, (day) => cards.filter((card) => card.day === day), [tomas]);

test('a week becomes a task list for each day that has cards', () => {
  const checklist = [true, false].map((done) => ({ id: String(done), text: 'Step', done }));
  expect(
    note([
      sampleCard({ label: 'release', assigneeId: tomas.id, checklist }),
      sampleCard({ title: 'Retro', day: '2026-11-13', done: true }),
    ]),
  ).toBe(
    '# Week of 9 to 13 Nov 2026\n\n## Monday 9 Nov\n\n- [ ] Ship it (Tomás Reyes, Release, 1/2)\n  - [x] Step\n  - [ ] Step\n\n## Friday 13 Nov\n\n- [x] Retro\n',
  );
});

test('markup in a title stays text', () => {
  expect(note([sampleCard({ title: '<b>*x*</b> [a](b) snake_case' })])).toContain(
    '\\<b>\\*x\\*\\</b> \\[a\\](b) snake_case',
  );
});

test('an address gets no backslashes', () => {
  const title = 'Read https://example.com/~mia/_notes_?a[]=1 and mail _mia_@example.com';
  expect(note([sampleCard({ title })])).toContain(title);
});

test('an empty week says so', () => {
  expect(note([])).toContain('Nothing planned for this week yet.');
});
