import { expect, test } from 'vitest';
import { mia, tomas } from '../../../../tests/support/sample-team';
import { mentionAt, withoutMention } from './mentions';

/** The caret is at the "|", or else at the end. */
function find(typed: string) {
  const caret = typed.includes('|') ? typed.indexOf('|') : typed.length;
  return mentionAt(typed.replace('|', ''), caret, [mia, tomas]);
}

test.each([
  ['Ask @', [mia.name, tomas.name]],
  ['@TOMAS', [tomas.name]],
  ['Ask @lau', [mia.name]],
  ['Ship #re', ['Research', 'Release']],
  ['Ask @mi| today', [mia.name]],
])('"%s" suggests %j', (typed, names) => {
  expect(find(typed)?.suggestions.map(({ name }) => name)).toEqual(names);
});

test.each(['Fix #1234', 'Learn C#', 'Write to mia@mi', 'Ask @mia ', 'Ask @m|ia', 'Meet @3pm'])(
  '"%s" suggests nothing',
  (typed) => expect(find(typed)).toBeUndefined(),
);

test('a chosen mention leaves no double space behind', () => {
  const mention = find('Ask @mi| today');
  expect(mention && withoutMention('Ask @mi today', mention)).toBe('Ask today');
});
