import { expect, test } from 'vitest';
import { promptsMet, testProperties } from '../properties.ts';
import { subject } from './subject.ts';

testProperties(subject);

test('the random games reach every kind of question', () => {
  const kinds =
    'amount card copy destination mission mulligan order pileOrder play putHidden replace revealOrDefeat target turn use';
  expect([...new Set(promptsMet(subject).map(({ kind }) => kind))].sort()).toEqual(kinds.split(' '));
});
