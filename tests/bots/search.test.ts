import { expect, test, vi } from 'vitest';
import { answer, stopAfter } from '../../src/bots/answer.ts';
import { botFor } from '../../src/bots/bots.ts';
import { rankCandidates } from '../../src/bots/search.ts';
import { fastRandom } from '../../src/core/random.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { scenario } from '../mythos/scenario.ts';

/** A game of one move. Each world has luck of its own, far larger than the differences between the moves. */
function lottery(stop?: () => boolean) {
  const random = fastRandom('lottery');
  const played = [];
  const rules = {
    clone: (world) => ({ ...world }),
    apply(world, _seat, edge) {
      world.edge = edge;
      played.push(edge);
    },
    result: () => undefined,
  };
  const heuristics = { atHorizon: () => true, chance: ({ luck, edge }) => luck + edge(luck) };
  const imagine = () => ({ luck: 0.2 + random.below(601) / 1000 });
  return { search: { rules, heuristics, seat: 0, imagine, stop }, played };
}

const steady = (edge: number) => ({ choice: () => edge, doubt: 0 });

test('a small edge is found through large luck, and every option gets its chance', () => {
  const candidates = [0, -0.1, 0.01, -0.02].map(steady);
  const verdicts = rankCandidates(lottery().search, candidates, 400);
  expect(verdicts.map(({ choice }) => choice())).toEqual([0.01, 0, -0.02, -0.1]);
  for (const { choice, chance } of verdicts) expect(verdicts[0].chance - chance).toBeCloseTo(0.01 - choice());
});

test('a lone option is given all the playouts, to put a figure on it', () => {
  const [{ chance, worlds }] = rankCandidates(lottery().search, [steady(0.1)], 400);
  expect(worlds).toBe(400);
  expect(chance).toBeCloseTo(0.6, 1);
});

test('the playouts go to the options that are still in doubt, and stay near the budget', () => {
  const { search, played } = lottery();
  const noisy = (phase: number) => ({ choice: (luck) => 0.1 * Math.sin(1000 * luck + phase), doubt: 0 });
  const hopeless = steady(-0.19);
  const verdicts = rankCandidates(search, [noisy(0), hopeless, noisy(2), noisy(4)], 64);
  expect(verdicts[0].worlds).toBeGreaterThan(2 * verdicts.at(-1).worlds);
  expect(verdicts.at(-1).choice).toBe(hopeless.choice);
  expect(played.length).toBeLessThanOrEqual(64 + 4);
});

test('doubt outweighs a gain that may be luck, but not one that is certain', () => {
  const usual = steady(0);
  const lucky = (luck) => 0.04 + 0.1 * Math.sin(1000 * luck);
  const bestOf = (choice, doubt) => rankCandidates(lottery().search, [usual, { choice, doubt }], 40)[0].choice;
  expect(bestOf(lucky, 0)).toBe(lucky);
  expect(bestOf(lucky, 100)).toBe(usual.choice);
  expect(bestOf(() => 0.001, 100)).not.toBe(usual.choice);
});

test('a search that is told to stop answers after one world', () => {
  const { search, played } = lottery(() => true);
  expect(rankCandidates(search, [0, 0.01, -0.1].map(steady), 400)[0].choice()).toBe(0.01);
  expect(played).toHaveLength(3);
});

test('a time cap runs from the first time that it is asked', () => {
  vi.useFakeTimers();
  const stop = stopAfter(900);
  const answers = [5000, 899, 1].map((wait) => {
    vi.advanceTimersByTime(wait);
    return [stop(0.5), stop()];
  });
  vi.useRealTimers();
  expect(answers).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
});

test('in a game with no heuristics, every level is genin', () => {
  expect(botFor({ ...mythos, heuristics: undefined }, 'kage')).toBe(mythos.genin);
});

test('a request that has crossed to a worker is answered, unless it names an unknown bot or game', async () => {
  const { state } = scenario({ you: { hand: ['1-009'] } });
  const decision = mythos.rules.decision(state, 0);
  const request = structuredClone({
    game: 'mythos',
    bot: 'jonin',
    seat: 0,
    view: mythos.rules.view(state, 0),
    decision,
  });
  expect(decision.options).toContainEqual(await answer(request, fastRandom('')));
  await expect(answer({ ...request, bot: 'sannin' }, fastRandom(''))).rejects.toThrow('no bot called sannin');
  await expect(answer({ ...request, game: 'go' }, fastRandom(''))).rejects.toThrow('for go');
});
