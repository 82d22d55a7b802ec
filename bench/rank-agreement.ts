// How alike two round robins rank the same decks, and how much of any difference is luck.
import { meanOf } from '../src/bots/search.ts';
import { present } from '../src/core/assert.ts';
import { fastRandom, type Random } from '../src/core/random.ts';
import { draw } from './draw.ts';

const RESAMPLES = 1000;

/** `wins` are those of deck `one`. */
export interface Pairing {
  one: number;
  other: number;
  games: number;
  wins: number;
}

type Range = [low: number, high: number];

export interface Agreement {
  /** Spearman's. */
  correlation: number;
  /** Its middle 95% when both round robins are drawn again from their own results. */
  range: Range;
  /** What samples of these sizes would show if both bots got the same from every deck: the median and the middle 95%. */
  alike: number;
  alikeRange: Range;
}

/** By deck. Each opponent counts equally. */
export function winRates(pairings: Pairing[]): number[] {
  const rates: number[][] = [];
  for (const { one, other, games, wins } of pairings) {
    rates[one] = [...(rates[one] ?? []), wins / games];
    rates[other] = [...(rates[other] ?? []), 1 - wins / games];
  }
  return rates.map(meanOf);
}

/** 1 is the highest. Equals share the mean of their places. */
export function ranksOf(values: number[]): number[] {
  const isLevel = (one: number, other: number): boolean => Math.abs(one - other) < 1e-9;
  return values.map((value) => {
    const above = values.filter((each) => each > value && !isLevel(each, value)).length;
    return above + (values.filter((each) => isLevel(each, value)).length + 1) / 2;
  });
}

export function rankCorrelation(first: number[], second: number[]): number {
  const centred = (values: number[]): number[] => ranksOf(values).map((rank) => rank - (values.length + 1) / 2);
  const dot = (one: number[], other: number[]): number => meanOf(one.map((each, at) => each * (other[at] ?? 0)));
  const [one, other] = [centred(first), centred(second)];
  const spread = Math.sqrt(dot(one, one) * dot(other, other));
  return spread === 0 ? 0 : dot(one, other) / spread;
}

/** The win rates of another round robin of the same size as `sizes`, if `truth` had the true chances. */
function drawnAgain(sizes: Pairing[], truth: Pairing[], random: Random): number[] {
  const drawn = sizes.map((pairing, at) => {
    const { games, wins } = present(truth[at], 'pairing');
    const chances = [1 - wins / games, wins / games];
    let won = 0;
    for (let game = 0; game < pairing.games; game++) won += draw(chances, random);
    return { ...pairing, wins: won };
  });
  return winRates(drawn);
}

export function agreementOf(first: Pairing[], second: Pairing[]): Agreement {
  const random = fastRandom('agreement');
  const quantiles = (firstTruth: Pairing[], secondTruth: Pairing[]): ((share: number) => number) => {
    const found = Array.from({ length: RESAMPLES }, () =>
      rankCorrelation(drawnAgain(first, firstTruth, random), drawnAgain(second, secondTruth, random)),
    ).sort((one, other) => one - other);
    return (share) => present(found[Math.floor(share * RESAMPLES)], 'quantile');
  };
  const pooled = first.map((pairing, at) => {
    const { games, wins } = present(second[at], 'pairing');
    return { ...pairing, games: pairing.games + games, wins: pairing.wins + wins };
  });
  const [own, alike] = [quantiles(first, second), quantiles(pooled, pooled)];
  return {
    correlation: rankCorrelation(winRates(first), winRates(second)),
    range: [own(0.025), own(0.975)],
    alike: alike(0.5),
    alikeRange: [alike(0.025), alike(0.975)],
  };
}
