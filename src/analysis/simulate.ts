import { bytesToHex } from '@noble/hashes/utils.js';
import { type BotName, botFor } from '../bots/bots.ts';
import type { Sage } from '../bots/sage/sage.ts';
import { present } from '../core/assert.ts';
import { messageOf } from '../core/error-message.ts';
import type { Bot, Game, Survey } from '../core/game.ts';
import { hashText } from '../core/hash-text.ts';
import { fastRandom, type Random } from '../core/random.ts';
import type { GameTypes, Result } from '../core/rules.ts';
import { playOut } from './play-out.ts';
import type { Span } from './share-out.ts';
import { count, earliest, emptyTally, type Tally } from './tally.ts';

const DIGEST_BYTES = 32;

/** `players[seat]` is the place, in the list of bots, of the one sitting there. */
export type Dealer<G extends GameTypes> = (players: number[], random: Random) => G['setup'];

/** A game depends on its number, never on its batch. */
export interface Batch<Entrant> extends Span {
  seed: string;
  bots: Entrant[];
  check: boolean;
}

/** Shares no factor with any number of seats, so that the games timed go round the table. */
const GENIN_TIMED_EVERY = 7;

function seated<G extends GameTypes>(
  game: Game<G>,
  given: BotName | Bot<G>,
  player: number,
  tally: Tally,
  sage?: Sage<G>,
): Bot<G> {
  const bot = typeof given === 'string' ? botFor(game, given, undefined, sage) : given;
  // Reading the clock would cost more than a random choice, and a large part of one of genin's.
  if (given === 'random') return bot;
  const timedEvery = given === 'genin' ? GENIN_TIMED_EVERY : 1;
  const { decisions, thinking } = tally.effort;
  const timed = (choose: () => G['choice']): G['choice'] => {
    if (tally.games % timedEvery !== 0) return choose();
    const started = performance.now();
    const choice = choose();
    thinking[player] = (thinking[player] ?? 0) + performance.now() - started;
    decisions[player] = (decisions[player] ?? 0) + 1;
    return choice;
  };
  const { glance } = bot;
  return {
    choose: (turn) => timed(() => bot.choose(turn)),
    glance: glance && ((state, seat, decision) => timed(() => glance(state, seat, decision))),
  };
}

function note(tally: Tally, { characters, ending, turns }: Survey, { winners }: Result): void {
  characters.forEach((character, seat) => {
    count(tally.dealt, character);
    count(tally.won, character, Number(winners.includes(seat)));
  });
  count(tally.endings, ending);
  tally.turns += turns;
}

/**
 * Plays a batch of games, moving the bots one seat along for each. A game that throws is counted, not fatal.
 * `sage` is needed if any of the bots `usesNetworks`.
 */
export function simulate<G extends GameTypes>(
  game: Game<G>,
  deal: Dealer<G>,
  batch: Batch<BotName | Bot<G>>,
  sage?: Sage<G>,
): Tally {
  const started = performance.now();
  const seats = batch.bots.length;
  const tally = emptyTally(seats);
  const bots = batch.bots.map((bot, player) => seated(game, bot, player, tally, sage));
  const seatings = bots.map((_, turned) => {
    const players = bots.map((_, seat) => (seat + turned) % seats);
    return { players, bots: players.map((player) => present(bots[player], 'bot')) };
  });
  const digest = new Uint8Array(DIGEST_BYTES);
  const addToDigest = (hash: Uint8Array): void => {
    for (let byte = 0; byte < DIGEST_BYTES; byte++) digest[byte] = (digest[byte] as number) ^ (hash[byte] as number);
  };
  for (let number = batch.from; number < batch.from + batch.games; number++) {
    const { players, bots } = present(seatings[(number - 1) % seats], 'seating');
    let outcome = 'error';
    try {
      const random = fastRandom(`${batch.seed}/${number}`);
      const setup = deal(players, random);
      const { state, result, decisions } = playOut(game, { setup, bots, random, check: batch.check });
      const survey = game.survey?.(state);
      for (const seat of result.winners) {
        const player = players[seat] as number;
        tally.wins[player] = (tally.wins[player] as number) + 1;
      }
      tally.decisions += decisions;
      if (survey) note(tally, survey, result);
      outcome = `${result.winners} ${result.scores} ${result.by} ${decisions}`;
    } catch (error) {
      tally.errors++;
      tally.failures = earliest([...tally.failures, { game: number, message: messageOf(error) }]);
    }
    tally.games++;
    hashText(`${number} ${outcome}`, addToDigest);
  }
  tally.digest = BigInt(`0x${bytesToHex(digest)}`);
  tally.effort.milliseconds = performance.now() - started;
  return tally;
}

export function digestOf({ digest }: Tally): string {
  return digest.toString(16).padStart(2 * DIGEST_BYTES, '0');
}
