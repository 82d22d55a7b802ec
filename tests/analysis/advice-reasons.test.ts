import { expect, test } from 'vitest';
import { type Evidence, keyOf, reasonsAgainst, reasonsFor } from '../../src/analysis/advice-reasons.ts';
import type { Fact } from '../../src/core/advising.ts';

const WORLDS = 20;
const deed = (code: string, worth = 1, topics = [code]): Fact => ({ code, worth, topics });
const income = (amount: number): Fact => ({ ...deed('income'), amount });

/** Each fact holds in so many of the first worlds, and a later one replaces an earlier. */
function evidence(...held: [Fact, number][]): Evidence {
  const factsIn = (world: number) => held.filter(([, worlds]) => world < worlds).map(([fact]) => fact);
  return Array.from({ length: WORLDS }, (_, world) => new Map(factsIn(world).map((fact) => [keyOf(fact), fact])));
}

const said = (own: Evidence, rival: Evidence, shown = 0) => reasonsFor(own, [{ evidence: rival, weight: 1 }], shown);

test('a reason is what sets a move apart, however much more the rest is worth', () => {
  const own = evidence([deed('wins', 9), 20], [deed('edge'), 20]);
  expect(said(own, evidence([deed('wins', 9), 18]))).toEqual([
    { code: 'edge', params: {}, usually: false, lacking: false },
  ]);
});

test('it is hedged unless it holds in every world, and dropped unless it holds in most and in the one shown', () => {
  expect(said(evidence([deed('wins'), 19]), evidence())).toMatchObject([{ usually: true }]);
  expect(said(evidence([deed('wins'), 10]), evidence())).toEqual([]);
  expect(said(evidence([deed('wins'), 19]), evidence(), 19)).toEqual([]);
  expect(said(evidence([deed('wins'), 20]).slice(0, 5), evidence())).toMatchObject([{ usually: true }]);
});

test('a difference is a number only if most worlds have that number', () => {
  const rival = evidence([income(5), 20]);
  const steady = evidence([income(6), 20], [income(7), 15]);
  expect(said(steady, rival)).toMatchObject([{ params: { amount: 2 }, usually: true }]);
  const varying = evidence([income(6), 20], [income(7), 8]);
  expect(said(varying, rival)).toMatchObject([{ params: { amount: 0 }, usually: false }]);
  expect(reasonsAgainst(rival, steady, 0)).toMatchObject([{ params: { amount: 2 }, lacking: true }]);
});

test('a second reason is on another topic', () => {
  const own = evidence([deed('wins', 3, ['C']), 20], [deed('leads', 2, ['C']), 20], [deed('edge'), 20]);
  expect(said(own, evidence()).map(({ code }) => code)).toEqual(['wins', 'edge']);
});

test('a move gives up only what it lacks in most worlds', () => {
  const best = evidence([deed('wins'), 20]);
  expect(reasonsAgainst(evidence([deed('wins'), 4]), best, 19)).toMatchObject([{ code: 'wins', usually: true }]);
  expect(reasonsAgainst(evidence([deed('wins'), 12]), best, 19)).toEqual([]);
});

test('what both moves mostly achieve, the lesser is said to achieve less often', () => {
  const wins = { ...deed('wins'), lessOften: 'winsLessOften' };
  expect(reasonsAgainst(evidence([wins, 12]), evidence([wins, 20]), 0)).toMatchObject([{ code: 'winsLessOften' }]);
  expect(reasonsAgainst(evidence([wins, 19]), evidence([wins, 20]), 0)).toEqual([]);
});
