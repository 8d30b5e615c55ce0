import { expect, test } from 'vitest';
import { parsePastedList } from './list';

const titles = (text: string): string[] => parsePastedList(text).map(({ title }) => title);

test.each(['- ', '* ', '•\t', '  ◦ ', '\uf0b7\t', '1. ', '·\t', 'iv.\t', '1．', '- [ ] ', '☐ '])(
  'the marker %j is not part of the title',
  (marker) => {
    expect(parsePastedList(`${marker}Ship it`)).toEqual([{ title: 'Ship it', done: false }]);
  },
);

test.each(['- [x] ', '1. [X] ', '✅ ', '☑️ '])('the marker %j makes a done card', (marker) => {
  expect(parsePastedList(`${marker}Ship it`)).toEqual([{ title: 'Ship it', done: true }]);
});

test.each(['-5 degrees', '2.8 release notes', '#41 crash', '[x](https://example.com)', 'A. Sato'])(
  'the title %j only looks as if it had a marker',
  (title) => {
    expect(titles(title)).toEqual([title]);
  },
);

test.each([
  '12) A\n13) B',
  '(a) A\n(b) B',
  'iv. A\nv. B',
  '1. A\n1. B',
  '> A\n> B',
  '+ A\n+ B',
  '- A\n2. B',
  '2. A\n2.1. B',
])('the list %j as a whole shows what its markers are', (list) => {
  expect(titles(list)).toEqual(['A', 'B']);
});

test.each([
  'v. 2 release\n2.8. notes\n> 100 users',
  '2.8. notes\n2.9. notes',
  '> 100 users\n> 200 users',
  'A. Sato\nB. Okafor',
  '1. FC Köln tickets\n# of seats\n+ 2 guests\n- 5 degrees',
])('no word of %j is taken for a marker', (list) => {
  expect(titles(list)).toEqual(list.split('\n'));
});

test('empty lines, bare bullets and rules make no cards, whatever ends the lines', () => {
  expect(titles('One\r\n\r\n- \n---\rTwo\u2028\u200b\nThree\n')).toEqual(['One', 'Two', 'Three']);
});

test('a line that is too long comes back whole', () => {
  expect(titles(`- ${'W'.repeat(300)}`)).toEqual(['W'.repeat(300)]);
});
