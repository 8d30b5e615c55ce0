import { expect, test } from 'vitest';
import type { Member } from '$lib/model/member';
import { whoIs } from './phrases';

const team = ['Mia Laurent', '👩‍💻 Noor', 'Hana Sato'].map((name) => ({ name }) as Member);

test('one or two people are named, and more are counted', () => {
  expect([1, 2, 3].map((count) => whoIs(team.slice(0, count), 'editing'))).toEqual([
    'Mia is editing',
    'Mia and Noor are editing',
    'Mia and 2 others are editing',
  ]);
});
