import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleCard } from '../../../tests/support/sample-card';
import { withEdit } from './fields';
import { TextDoc } from './text-doc';

const card = sampleCard({ description: 'Notes.' });

function typistAt(caret: number) {
  const doc = TextDoc.of(card, 'description');
  return {
    doc,
    inbox: [] as string[],
    press(key: string): string {
      doc.write(doc.value.slice(0, caret) + key + doc.value.slice(caret), caret);
      caret += key.length;
      return doc.takeUnshared();
    },
    hear(keystrokes: string): void {
      caret = doc.merge(keystrokes, { start: caret, end: caret }).end;
    },
  };
}

test("three people's runs at one spot stay whole, whenever and in whatever order keys arrive", () => {
  const runs = [' for the launch', ' 会議のため 🎉', ' للإطلاق'];
  const step = fc.record({ who: fc.nat(2), hears: fc.option(fc.nat(), { freq: 2 }) });
  const property = fc.property(fc.nat(6), fc.array(step, { size: 'large' }), (spot, steps) => {
    const typists = runs.map((run) => ({ ...typistAt(spot), keys: [...run] }));
    const press = (typist: (typeof typists)[number]) => {
      const keystrokes = typist.press(typist.keys.shift() ?? '');
      for (const other of typists) if (other !== typist) other.inbox.push(keystrokes);
    };
    for (const { who, hears } of steps) {
      const typist = typists[who];
      const { inbox, keys } = typist;
      if (hears !== null && inbox.length) typist.hear(inbox.splice(hears % inbox.length, 1)[0]);
      else if (keys.length) press(typist);
    }
    for (const typist of typists) while (typist.keys.length) press(typist);
    for (const typist of typists) typist.inbox.forEach(typist.hear);

    const [text = '', ...others] = typists.map(({ doc }) => doc.value);
    expect(others).toEqual([text, text]);
    expect(runs.reduce((rest, run) => rest.replace(run, ''), text)).toBe('Notes.');
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a run stays whole when the letter after it is erased, beside a teammate who types there', () => {
  for (let round = 0; round < 20; round++) {
    const [ada, ben] = [typistAt(0), typistAt(0)];
    const start = ada.press('U');
    ben.doc.write('otes.', 0);
    ada.hear(ben.doc.takeUnshared());
    const [rest, his] = [ada.press('rgent '), ben.press('Please ')];
    ada.hear(his);
    [start, rest].forEach(ben.hear);
    expect(['Urgent Please otes.', 'Please Urgent otes.']).toContain(ben.doc.value);
  }
});

test.each([
  ['cannot be read', 'not a state'],
  ['spells another text', TextDoc.of(sampleCard({ description: 'Old' }), 'description').keystrokes],
])('the plain text stands beside a state that %s', (_, yjs) => {
  const textStates = { description: { version: 'a', lineage: 'b', yjs } };
  expect(TextDoc.of({ ...card, textStates }, 'description').value).toBe('Notes.');
});

test('a saved state holds no erased words, and one past its limit is left out', () => {
  const doc = TextDoc.of(card, 'title');
  doc.write('Ship it secretly');
  doc.write('Ship it');
  const saved = withEdit(card, doc.editOf(card));
  expect(atob(saved.textStates.title?.yjs ?? '')).toContain('Ship it');
  expect(atob(saved.textStates.title?.yjs ?? '')).not.toContain('secretly');

  for (let key = 0; key < 1_000; key++) {
    doc.write(`x${doc.value}`, 0);
    doc.write(doc.value.slice(0, -1));
  }
  expect(doc.editOf(card)).toMatchObject({ text: 'xxxxxxx' });
  expect(doc.editOf(card).state).toBeUndefined();
});
