import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { enclose } from '../../scripts/enclose.js';

test('an enclosed chunk exports what it did, under the same names', async () => {
  const code = `var total = sum(1, 2);
import { sep as slash } from 'node:path';
function sum(one, other) { return one + other; }
export { total, total as again, sum as default, slash };`;
  const load = async (text: string) => {
    const { default: sum, ...rest } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
    return { sum: sum(2, 3), ...rest };
  };
  expect(await load(enclose('chunk.js', code))).toEqual(await load(code));
});

test('a chunk that awaits at its top level fails the build', () => {
  expect(() => enclose('chunk.js', 'var late = await load();\nexport { late };')).toThrow(/chunk\.js: .*await/);
});

test('no module exports a variable, whose later values an enclosed chunk would keep to itself', () => {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  expect(sources.filter((file) => /^export (let|var) /m.test(readFileSync(`src/${file}`, 'utf8')))).toEqual([]);
});
