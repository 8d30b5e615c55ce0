import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkField } from './fields';
import { cleanLine, cleanParagraphs, countChars, excerpt } from './text';

it('accepts a title of 139 letters and an emoji, and refuses one of 141 letters', () => {
  expect(checkField('title', `${'a'.repeat(139)}🎉`)).toBeNull();
  expect(checkField('title', 'a'.repeat(141))).toBe('title_too_long');
});

it('counts an accented letter once however it was typed, and space at the ends not at all', () => {
  expect(countChars(cleanLine('Toma\u0301s'))).toBe(5);
  expect(checkField('title', `  ${'e\u0301'.repeat(140)}\u00a0`)).toBeNull();
});

it.each(['', '   ', '\u200b\u200b', '\u200d \u2060', '\u3164', '\n\t', '\0'])(
  'refuses %j as an empty title',
  (title) => expect(checkField('title', title)).toBe('title_empty'),
);

it('turns pasted line breaks into a space and drops control characters', () => {
  expect(cleanLine('One\r\n\r\ntwo\0\u0007 three\tfour\n')).toBe('One two three four');
});

it('keeps the line breaks and tabs inside a description', () => {
  expect(cleanParagraphs('\nOne\r\n\r\n\ttwo\0\rthree \n')).toBe('One\n\n\ttwo\nthree');
});

it.each(['👩‍💻 Noor', '会議の準備', 'می‌خواهم', 'तैयारी', '❤️', '<b>x</b>'])(
  'leaves %s as it was written',
  (text) => expect(cleanLine(text)).toBe(text),
);

it('replaces half an emoji, which the database could not store', () => {
  expect(cleanLine('a\ud83c')).toBe('a\ufffd');
});

it('changes nothing when it cleans a second time', () => {
  const unit = fc.constantFrom(...'a \n\r\t\0\u0301\u200b\u200d\u2000\u00a0\u0085🎉', '\ud83c');
  const property = fc.property(fc.string({ unit }), (text) => {
    expect(cleanLine(cleanLine(text))).toBe(cleanLine(text));
    expect(cleanParagraphs(cleanParagraphs(text))).toBe(cleanParagraphs(text));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it.each([
  ['Write release notes', 'Write release notes'],
  ['Write the migration guide', 'Write the migration...'],
  ['Write the big migration guide', 'Write the big...'],
  ['See https://example.com/guide', 'See https://example...'],
])('shortens "%s" between words where it can', (text, short) => {
  expect(excerpt(text, 19)).toBe(short);
});
