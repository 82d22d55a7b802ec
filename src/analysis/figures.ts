import type { BotName } from '../bots/bots.ts';
import type { Interval } from './tally.ts';
import type { Trial } from './tune.ts';

const LIMITS: Partial<Record<BotName, string>> = {
  random: 'It makes any legal play, so the figures say next to nothing about real games.',
  genin: 'It looks one play ahead, so decks that need planning or bluffing look worse than they are.',
};

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function percentRange(interval: Interval): string {
  return interval.map(percent).join(' to ');
}

/** A change in a win rate, in percentage points: "+4.5". */
function signed(change: number): string {
  return `${change < 0 ? '−' : '+'}${Math.abs(change * 100).toFixed(1)}`;
}

function signedRange(interval: Interval): string {
  return interval.map(signed).join(' to ');
}

/** What a bot's results can and cannot say about a deck. */
export function botCaveat(bot: BotName): string {
  const limit =
    LIMITS[bot] ?? 'It plans only a short way ahead, so decks that need long plans may look worse than they are.';
  return `The ${bot} bot played both sides. ${limit} People will get other results.`;
}

export function trialSummary(trial: Trial<unknown> | undefined): string {
  if (!trial) return 'No improvement found: no swap did well enough in the search to be worth testing.';
  const { confirmed, gain, interval, before, after, pairs } = trial;
  const change = `${signed(gain)} percentage points (95% interval ${signedRange(interval)})`;
  const rates = `from ${percent(before)} to ${percent(after)} over ${pairs} fresh deals played both ways`;
  if (confirmed) return `These swaps gain ${change}: the win rate went ${rates}.`;
  return `No improvement found. The most promising swaps made ${change}, ${rates}, which does not show a gain.`;
}
