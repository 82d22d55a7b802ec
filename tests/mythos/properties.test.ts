import { expect, test } from 'vitest';
import { promptsMet, testProperties } from '../properties.ts';
import { subject } from './subject.ts';

testProperties(subject);

test('the random games reach every kind of question', () => {
  const kinds =
    'activate alter amount attachment card copy destination host mission mulligan order pay pileOrder play putHidden replace revealOrDefeat target topToBottom turn use';
  expect([...new Set(promptsMet({ ...subject, games: 10 }).map(({ kind }) => kind))].sort()).toEqual(kinds.split(' '));
});
