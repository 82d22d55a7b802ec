import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { defineBooster } from '../../../src/cli/booster.ts';

function booster(options: string) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  defineBooster(program.command('booster'));
  program.parse(['booster', ...options.split(' ')], { from: 'user' });
  return log.mock.lastCall[0];
}

test('Y7: six boosters as JSON, the first of which a smaller count opens too', () => {
  const boosters = JSON.parse(booster('--set 2 --count 6 --seed 7 --json'));
  expect(boosters.map((cards) => cards.length)).toEqual(Array(6).fill(10));
  expect(boosters.flat().filter(({ rarity }) => rarity === 'Mission')).toHaveLength(6);
  expect(boosters[0][0]).toEqual({ id: expect.stringMatching(/^2-\d{3}$/), rarity: 'C' });
  expect(JSON.parse(booster('--set 2 --seed 7 --json'))).toEqual(boosters.slice(0, 1));
  expect(JSON.parse(booster('--set 2 --seed 8 --json'))).not.toEqual(boosters.slice(0, 1));
});

test('for people, it names each card and its printing', () => {
  expect(booster('--count 2')).toMatch(/^Booster 1\n {2}1-\d{3} {2}Common +\w.*\(holographic\)\n\nBooster 2\n/s);
});

test.each(['--set 3', '--count 0', '--count 1.5', '--count 200001'])('%s is refused', (options) => {
  expect(() => booster(options)).toThrow(/is invalid/);
});
