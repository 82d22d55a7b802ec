import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, expect, test, vi } from 'vitest';
import { defineDeck } from '../../../src/cli/deck.ts';
import { OFFICIAL } from './lists.ts';

const folder = mkdtempSync(join(tmpdir(), 'shinobi-deck-'));
afterAll(() => rmSync(folder, { recursive: true }));

const FILES = {
  'kunai.txt': `${OFFICIAL}1x Kunai Knife`,
  'three.txt': `Format: Sealed\n${OFFICIAL}1x 1-120`,
  'smudged.txt': `${OFFICIAL}1x Pikachu`,
  'pool.txt': `${OFFICIAL}Sideboard\n1x 1-120\nBooster 2\n  1-101  Common    Tonton - Tsunade's Pet`,
  'bans.yaml': 'version: 1\nbans: { card: 1-120, from: 2020-01-01 }',
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);

async function check(line) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  defineDeck(program.command('deck'));
  const words = line.split(' ').map((word) => (word in FILES ? join(folder, word) : word));
  await program.parseAsync(['deck', 'check', ...words], { from: 'user' });
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return [status, log.mock.lastCall[0]];
}

test.each([
  ['kunai.txt --region uk --date 2026-09-03', 1, /:20: problem: .* until 4 September 2026. \[E9.1\]/],
  ['kunai.txt --region usa --date 25/12/2026', 0, /legal in the United States on 25 December 2026: .*1 warning/],
  ['kunai.txt --legality bans.yaml', 1, /:13: problem: .* is banned/],
  ['three.txt', 0, /is legal for Sealed/],
  ['three.txt --format Constructed', 1, /M3.3/],
  ['three.txt --pool three.txt', 0, /3 Missions\.$/],
  ['three.txt --pool pool.txt', 0, /3 Missions\.$/],
  ['three.txt --pool kunai.txt', 1, /the pool has 2/],
])('deck check %s exits %i', async (line, status, words) => {
  expect(await check(line)).toEqual([status, expect.stringMatching(words)]);
});

test.each([
  ['--date 04/09/2026', 'ambiguous'],
  ['--region Eurpoe', 'Did you mean Europe?'],
  ['--format modern', 'constructed, sealed, draft'],
  ['--legality three.txt', 'Cannot use the legality file'],
  ['--pool smudged.txt', ':20: problem: No card is called'],
])('%s is refused', async (option, cause) => {
  await expect(check(`three.txt ${option}`)).rejects.toThrow(cause);
});
