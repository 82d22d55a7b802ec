import type { BotName } from '../bots/bots.ts';
import { type Label, messages, msg, t } from '../words/messages.ts';
import { decimal } from '../words/numbers.ts';
import type { Interval } from './tally.ts';
import type { Trial } from './tune.ts';

const LIMITS: Partial<Record<BotName, Label>> = messages({
  random: 'It makes any legal play, so the figures say next to nothing about real games.',
  genin: 'It looks one play ahead, so decks that need planning or bluffing look worse than they are.',
  pilot:
    'It plays by what it has learnt, without looking ahead, so decks that need exact sequences may look worse than they are.',
});
const USUAL_LIMIT = msg('It plans only a short way ahead, so decks that need long plans may look worse than they are.');

export function percent(share: number): string {
  return t('{percent}%', { percent: decimal(share * 100) });
}

export function percentRange([low, high]: Interval): string {
  return t('{low} to {high}', { low: percent(low), high: percent(high) });
}

/** A change in a win rate, in percentage points: "+4.5". */
function signed(change: number): string {
  return `${change < 0 ? '−' : '+'}${decimal(Math.abs(change * 100))}`;
}

function signedRange([low, high]: Interval): string {
  return t('{low} to {high}', { low: signed(low), high: signed(high) });
}

/** What a bot's results can and cannot say about a deck. */
export function botCaveat(bot: BotName): string {
  return t(
    'The {bot, select, random {random} genin {genin} chunin {chunin} jonin {jonin} kage {kage} sage {sage} pilot {pilot} other {{bot}}} bot played both sides. {limit} People will get other results.',
    { bot, limit: t(LIMITS[bot] ?? USUAL_LIMIT) },
  );
}

export function trialSummary(trial: Trial<unknown> | undefined): string {
  if (!trial) return t('No improvement found: no swap did well enough in the search to be worth testing.');
  const { confirmed, gain, interval, before, after, pairs } = trial;
  return t(
    confirmed
      ? 'These swaps gain {gain} percentage points (95% interval {interval}): the win rate went from {before} to {after} over {deals} fresh deals played both ways.'
      : 'No improvement found. The most promising swaps made {gain} percentage points (95% interval {interval}), from {before} to {after} over {deals} fresh deals played both ways, which does not show a gain.',
    {
      gain: signed(gain),
      interval: signedRange(interval),
      before: percent(before),
      after: percent(after),
      deals: pairs,
    },
  );
}
