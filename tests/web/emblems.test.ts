import icons from 'unplugin-icons/vite';
import { runnerImport } from 'vite';
import { expect, test } from 'vitest';
import { CARDS } from '../../src/games/mythos/cards/catalogue.ts';
import { BUILT_IN } from '../../src/games/shippuden/cards/built-in.ts';

async function load(file: string, game = 'mythos') {
  const plugins = [icons({ compiler: 'raw' })];
  const { module } = await runnerImport<Record<string, Record<string, string>>>(`/src/web/games/${game}/card/${file}`, {
    plugins,
  });
  return module;
}

const { CRESTS } = await load('crests.ts');
const { MARKS } = await load('marks.ts');

test('every name has a crest of its own', () => {
  const names = new Set(CARDS.map(({ name }) => name));
  expect(new Set(Object.keys(CRESTS))).toEqual(names);
  expect(new Set(Object.values(CRESTS)).size).toBe(names.size);
});

test('every version of a name has a mark that the others lack', () => {
  const versions = CARDS.filter((card) => CARDS.some((other) => other !== card && other.name === card.name));
  expect(Object.keys(MARKS).sort()).toEqual(versions.map(({ id }) => id).sort());
  expect(new Set(versions.map(({ id, name }) => name + MARKS[id])).size).toBe(versions.length);
});

test('every built-in Shippuden card has a crest of its own', async () => {
  const { CRESTS: crests } = await load('crests.ts', 'shippuden');
  const byId = crests as unknown as Map<string, string>;
  expect([...byId.keys()].sort()).toEqual(BUILT_IN.map(({ id }) => id).sort());
  expect(new Set(byId.values()).size).toBe(BUILT_IN.length);
});
