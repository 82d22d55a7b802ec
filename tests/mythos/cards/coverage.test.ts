import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CARDS } from '../../../src/games/mythos/cards/catalogue.ts';

test('every line of every card has a test of its own', () => {
  const folder = new URL('.', import.meta.url);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.test.ts'));
  const sources = files.map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const tested = [...sources.join('').matchAll(/lineTest\(\s*'([^']+)',\s*(\d+)/g)].map(
    ([, id, line]) => `${id}/${line}`,
  );
  const lines = CARDS.flatMap(({ id, lines }) => lines.map((_, index) => `${id}/${index}`));
  expect(lines.filter((line) => !tested.includes(line))).toEqual([]);
});
