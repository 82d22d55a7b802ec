import { expect, test } from 'vitest';
import { effectsOf } from '../../src/analysis/ridge.ts';
import { tune } from '../../src/analysis/tune.ts';
import { fastRandom, shuffle } from '../../src/core/random.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { candidatesFor } from '../../src/games/mythos/study/candidates.ts';
import { crewOf } from './crew.ts';

const named = (stem, count) => Array.from({ length: count }, (_, index) => `${stem}${index}`);
const OWN = named('own', 15);
const PLAN = {
  deck: { name: 'Mine', cards: OWN.flatMap((id) => [id, id]) },
  field: [{ name: 'Theirs', cards: [] }],
  // The ratings know nothing, so whatever is found is found by playing.
  candidates: [
    ...OWN.map((id) => ({ id, room: 0, worth: 0 })),
    ...named('new', 32).map((id) => ({ id, room: 2, worth: 0 })),
  ],
  locked: [],
  games: 2000,
  bot: 'random',
  seed: 'test',
};

/** A made-up game: the margin is what the 13 cards dealt are truly worth, plus luck. */
function gameWith(truth) {
  return ({ decks: [{ cards }], seed }) => {
    const random = fastRandom(seed);
    const dealt = shuffle([...cards], random).slice(0, 13);
    const luck = random.below(21) + fastRandom(`${seed}${dealt}`).below(21) - 20.5;
    const margin = dealt.reduce((sum, id) => sum + (truth[id] ?? 0), luck);
    return { winner: Number(margin < 0), margin, notes: [{ dealt }] };
  };
}

const TRUTH = { own3: -4, own9: -4, new20: 5 };

test('it cuts the bad cards and finds the good one, however the games are shared out', async () => {
  const trial = await tune(crewOf(gameWith(TRUTH)), PLAN);
  expect(trial.confirmed).toBe(true);
  expect(trial.removed.slice(0, 4).sort()).toEqual(['own3', 'own3', 'own9', 'own9']);
  expect(trial.added.slice(0, 2)).toEqual(['new20', 'new20']);
  expect(await tune(crewOf(gameWith(TRUTH), 3), PLAN)).toEqual(trial);
});

test('every deck tried keeps its size, its locked cards and the limits on copies', async () => {
  const candidates = PLAN.candidates.map((each, index) => (each.room > 0 ? { ...each, room: index % 2 } : each));
  const tried = [];
  const game = (fixture) => {
    tried.push(fixture.decks[0].cards);
    return gameWith(TRUTH)(fixture);
  };
  await tune(crewOf(game), { ...PLAN, candidates, locked: ['own3'], games: 200 });
  const copies = (cards, id) => cards.filter((card) => card === id).length;
  const fits = (cards) => candidates.every(({ id, room }) => copies(cards, id) <= copies(PLAN.deck.cards, id) + room);
  expect(tried).toHaveLength(200);
  expect(tried.filter((cards) => cards.length !== 30 || copies(cards, 'own3') !== 2 || !fits(cards))).toEqual([]);
});

test('the gain comes from fresh games alone, so luck in the search is not confirmed', async () => {
  const game = (fixture) => gameWith(fixture.seed.includes('/search/') ? TRUTH : {})(fixture);
  const { confirmed, gain, before, after, pairs, interval } = await tune(crewOf(game), PLAN);
  expect([confirmed, pairs, gain]).toEqual([false, 400, expect.closeTo(after - before)]);
  expect(interval[0] * interval[1]).toBeLessThan(0);
});

test('with nothing to add, no game is played', async () => {
  const crew = crewOf(() => expect.unreachable());
  expect(await tune(crew, { ...PLAN, candidates: PLAN.candidates.slice(0, 15) })).toBeUndefined();
});

test('Mythos candidates leave room only for the copies allowed', () => {
  const deck = { ...READY_MADE[0], cards: ['1-009', '1-009', '1-010'] };
  const rooms = (allowed) => Object.fromEntries(candidatesFor(deck, allowed).map(({ id, room }) => [id, room]));
  expect(rooms()).toMatchObject({ '1-009': 0, '1-010': 1, '2-080': 2 });
  expect(rooms((id) => (id === '1-009' ? 3 : 0))).toMatchObject({ '1-009': 1, '1-010': 0, '2-080': 0 });
  expect(rooms()).not.toHaveProperty('1-M01');
});

test('an effect is drawn towards its prior, and stays there without evidence', () => {
  // Minimises (10 - 2x)^2 + 4(x - 1)^2.
  const effect = effectsOf([{ causes: ['a', 'a'], outcome: 10 }], () => ({ effect: 1, weight: 4 }));
  expect([effect('a'), effect('b')]).toEqual([3, 1]);
});
