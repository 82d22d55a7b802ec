import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../../src/games/shippuden/cards/built-in.ts';
import { scenario } from '../scenario.ts';
import { PARTS, played } from './card-test.ts';

/** The helpers that each make a `cardTest` of one part. */
const SHORTHANDS = {
  gives: 'play',
  destroysOne: 'play',
  buys: 'abilities',
  defendsAndDraws: 'defense',
  rewards: 'ongoing',
};

const partsOf = (design) => PARTS.filter((part) => typeof design[part] === 'object');

test('every part of every design has a test of its own', () => {
  const folder = new URL('.', import.meta.url);
  const sources = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const tested = [...sources.join('').matchAll(/^(\w+)\(\s*'([^']+)',\s*(?:'(\w+)')?/gm)].map(
    ([, call, id, part]) => `${id}/${call === 'cardTest' ? part : SHORTHANDS[call]}`,
  );
  const parts = BUILT_IN.flatMap((design) => partsOf(design).map((part) => `${design.id}/${part}`));
  expect(parts.filter((part) => !tested.includes(part))).toEqual([]);
});

test('only Vulnerability and Weakness have no part, and playing them does nothing', () => {
  const blanks = BUILT_IN.filter((design) => partsOf(design).length === 0).map(({ id }) => id);
  expect(blanks).toEqual(['vulnerability', 'weakness']);
  for (const id of blanks) expect(played(scenario, id).events).toMatchObject([{ type: 'played', card: id }]);
});
