import { expect, test } from 'vitest';
import { promptsMet, testProperties } from '../properties.ts';
import { subject } from './subject.ts';

testProperties(subject);

test('the random games reach every kind of question', () => {
  const kinds = 'borrow character choose defend manual order transfer turn';
  expect([...new Set(promptsMet({ ...subject, games: 4 }).map(({ kind }) => kind))].sort()).toEqual(kinds.split(' '));
});
