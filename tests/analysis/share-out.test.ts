import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { shareOut } from '../../src/analysis/share-out.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Runs on a pretend clock, with a millisecond lost to each batch. */
async function run(games, lanes, millisecondsOf) {
  const batches = [];
  const started = Date.now();
  const play = ({ from, games }) => {
    const numbers = Array.from({ length: games }, (_, index) => from + index);
    const time = numbers.reduce((sum, number) => sum + millisecondsOf(number), 1);
    return new Promise((resolve) => setTimeout(resolve, time, numbers));
  };
  const done = shareOut({ lanes: () => lanes, play }, { from: 5, games }, (numbers) => batches.push(numbers));
  await Promise.all([done, vi.runAllTimersAsync()]);
  return { batches, elapsed: Date.now() - started };
}

test.each([
  ['quick', 20_000, () => 0.3],
  ['slow and uneven', 40, (number) => 2000 + (number % 5) * 500],
])('%s games are each played once, and keep four lanes busy', async (_, games, millisecondsOf) => {
  const { batches, elapsed } = await run(games, 4, millisecondsOf);
  const numbers = Array.from({ length: games }, (_, index) => 5 + index);
  expect(batches.flat().sort((a, b) => a - b)).toEqual(numbers);
  const work = numbers.reduce((sum, number) => sum + millisecondsOf(number), 0);
  expect(work / elapsed).toBeGreaterThan(3.7);
});

test('a batch that fails ends the run', async () => {
  const play = vi.fn(() => Promise.reject(new Error('Stopped')));
  await expect(shareOut({ lanes: () => 2, play }, { from: 1, games: 100 }, () => {})).rejects.toThrow('Stopped');
  expect(play).toHaveBeenCalledTimes(2);
});
