import icons from 'unplugin-icons/vite';
import { runnerImport } from 'vite';
import { expect, test } from 'vitest';
import { CARDS } from '../../src/games/mythos/cards/catalogue.ts';

async function load(file: string) {
  const plugins = [icons({ compiler: 'raw' })];
  const { module } = await runnerImport<Record<string, Record<string, string>>>(`/src/web/mythos/card/${file}`, {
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
