import { expect, test } from 'vitest';
import { agreementOf, rankCorrelation, ranksOf, winRates } from '../../bench/rank-agreement.ts';

/** Four decks, of which the earlier wins this share of each pairing's games. */
const ladder = (share, games) =>
  [0, 1, 2, 3].flatMap((other) => [...Array(other).keys()].map((one) => ({ one, other, games, wins: share * games })));

test('equals share a rank, and the correlation is Spearman’s', () => {
  expect(ranksOf([0.2, 0.9, 0.2, 0.1])).toEqual([2.5, 1, 2.5, 4]);
  // 1 - 6 × (1 + 1 + 1 + 1) / (5 × 24)
  expect(rankCorrelation([1, 2, 3, 4, 5], [20, 10, 40, 30, 50])).toBeCloseTo(0.8);
  expect(winRates(ladder(1, 2))).toEqual([1, 2 / 3, 1 / 3, 0]);
});

test('few games leave the agreement in doubt, and many settle it', () => {
  expect(agreementOf(ladder(0.9, 100), ladder(0.1, 100))).toMatchObject({ correlation: -1, range: [-1, -1] });
  expect(agreementOf(ladder(0.9, 100), ladder(0.8, 100))).toMatchObject({ correlation: 1, alikeRange: [1, 1] });
  const { correlation, range, alike } = agreementOf(ladder(0.6, 100), ladder(0.6, 5));
  expect([correlation, range[0] < 0, alike < 0.9]).toEqual([1, true, true]);
});
