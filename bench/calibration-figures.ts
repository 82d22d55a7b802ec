// How well forecasts matched what happened. Positions of one game share its outcome, so games are what is resampled.
import { logOdds } from '../src/analysis/review-costs.ts';
import { meanOf } from '../src/bots/search.ts';
import { fastRandom, pick } from '../src/core/random.ts';

const BINS = 10;

export interface Forecast {
  chance: number;
  /** 1 for a win, 0 for a loss, and a share of a shared win. */
  outcome: number;
}

type Range = [low: number, high: number];

export interface Calibration {
  bins: { from: number; positions: number; chance: number; outcome: number }[];
  error: number;
  errorRange: Range;
  /** The error that perfect forecasts would show on average, by the luck of this many games. */
  noise: number;
  brier: number;
  constantBrier: number;
  /** The correction that would fit these forecasts best. 1 and 0 mean none. */
  slope: number;
  slopeRange: Range;
  shift: number;
  shiftRange: Range;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function binned(forecasts: Forecast[]): Forecast[][] {
  const binOf = ({ chance }: Forecast): number => Math.min(BINS - 1, Math.floor(chance * BINS));
  return Array.from({ length: BINS }, (_, bin) => forecasts.filter((forecast) => binOf(forecast) === bin));
}

/** By bin, the wins beyond those forecast, as a share of all positions. */
function surpluses(forecasts: Forecast[]): number[] {
  return binned(forecasts).map((bin) => sum(bin.map(({ chance, outcome }) => outcome - chance)) / forecasts.length);
}

/** Logistic regression of the outcome on the forecast's log-odds, by Newton's method. */
function fitted(forecasts: Forecast[], seats: number): { slope: number; shift: number } {
  const even = logOdds(1 / seats);
  let [slope, shift] = [0, 0];
  for (let pass = 0; pass < 12; pass++) {
    let [bySlope, byShift, squares, cross, weights] = [0, 0, 0, 0, 0];
    for (const { chance, outcome } of forecasts) {
      const lead = logOdds(chance) - even;
      const fit = 1 / (1 + Math.exp(-(even + slope * lead + shift)));
      const weight = fit * (1 - fit);
      bySlope += (outcome - fit) * lead;
      byShift += outcome - fit;
      squares += weight * lead ** 2;
      cross += weight * lead;
      weights += weight;
    }
    const determinant = squares * weights - cross ** 2;
    slope += (weights * bySlope - cross * byShift) / determinant;
    shift += (squares * byShift - cross * bySlope) / determinant;
  }
  return { slope, shift };
}

function quantile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(share * values.length)] as number;
}

const middle95 = (values: number[]): Range => [quantile(values, 0.025), quantile(values, 0.975)];

export function calibrationOf(games: Forecast[][], seats: number, draws: number): Calibration {
  const all = games.flat();
  const random = fastRandom('resampling');
  const resamples = Array.from({ length: draws }, () => games.flatMap(() => pick(games, random)));
  const observed = surpluses(all);
  const error = sum(observed.map(Math.abs));
  // Luck can only swell a sum of absolute gaps, so the resamples' own errors would make a lopsided interval. The true
  // error lies no further from the observed one than the bins lie from their true gaps.
  const strays = resamples.map((resample) =>
    sum(surpluses(resample).map((surplus, bin) => Math.abs(surplus - (observed[bin] as number)))),
  );
  const reach = quantile(strays, 0.95);
  const fits = resamples.map((resample) => fitted(resample, seats));
  return {
    bins: binned(all).map((bin, index) => ({
      from: index / BINS,
      positions: bin.length,
      chance: meanOf(bin.map(({ chance }) => chance)),
      outcome: meanOf(bin.map(({ outcome }) => outcome)),
    })),
    error,
    errorRange: [Math.max(0, error - reach), error + reach],
    noise: meanOf(strays),
    brier: meanOf(all.map(({ chance, outcome }) => (chance - outcome) ** 2)),
    constantBrier: meanOf(all.map(({ outcome }) => (1 / seats - outcome) ** 2)),
    ...fitted(all, seats),
    slopeRange: middle95(fits.map(({ slope }) => slope)),
    shiftRange: middle95(fits.map(({ shift }) => shift)),
  };
}
