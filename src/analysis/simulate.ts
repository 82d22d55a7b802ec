import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type BotName, botFor } from '../bots/bots.ts';
import { present } from '../core/assert.ts';
import { messageOf } from '../core/error-message.ts';
import type { Game, Survey } from '../core/game.ts';
import { fastRandom, type Random, seedFrom } from '../core/random.ts';
import type { GameTypes, Result } from '../core/rules.ts';
import { count, emptyTally, FAILURES_KEPT, type Tally } from './tally.ts';

/** Far beyond any real game. */
const DECISION_LIMIT = 20_000;

/** `players[seat]` is the place, in the list of bots, of the one sitting there. */
export type Dealer<G extends GameTypes> = (players: number[], random: Random) => G['setup'];

/** Plain data, so that it can cross to a worker. A game depends on its number, never on its batch. */
export interface Batch {
  seed: string;
  bots: BotName[];
  check: boolean;
  /** The number of the first game, counting from 1. */
  from: number;
  games: number;
}

function assertSound<G extends GameTypes>(game: Game<G>, state: G['state'], setup: G['setup']): void {
  const faults = game.faults(state, setup);
  if (faults.length > 0) throw new Error(faults.join('; '));
}

function playGame<G extends GameTypes>(
  game: Game<G>,
  deal: Dealer<G>,
  batch: Batch,
  number: number,
  players: number[],
): { result: Result; decisions: number; survey?: Survey } {
  const { rules } = game;
  const bots = players.map((player) => botFor(game, present(batch.bots[player], 'bot')));
  const random = fastRandom(`${batch.seed}/${number}`);
  const setup = deal(players, random);
  const state = rules.start(setup, seedFrom(random));
  for (let decisions = 0; decisions < DECISION_LIMIT; decisions++) {
    if (batch.check) assertSound(game, state, setup);
    const seat = rules.waitingOn(state)[0];
    if (seat === undefined)
      return { result: present(rules.result(state), 'result'), decisions, survey: game.survey?.(state) };
    const decision = rules.decision(state, seat);
    if (batch.check && decision.options.length === 0) {
      throw new Error(`A decision has no options: ${JSON.stringify(decision.prompt)}`);
    }
    const choice = present(bots[seat], 'bot').choose({ seat, decision, random, view: () => rules.view(state, seat) });
    const reason = batch.check ? rules.refusal(state, seat, choice) : undefined;
    if (reason !== undefined) throw new Error(`${JSON.stringify(choice)} was refused: ${JSON.stringify(reason)}`);
    rules.apply(state, seat, choice);
  }
  throw new Error(`The game did not end within ${DECISION_LIMIT} decisions`);
}

function note(tally: Tally, { characters, ending, turns }: Survey, { winners }: Result): void {
  characters.forEach((character, seat) => {
    count(tally.dealt, character);
    count(tally.won, character, Number(winners.includes(seat)));
  });
  count(tally.endings, ending);
  tally.turns += turns;
}

/** Plays a batch of games, moving the bots one seat along for each. A game that throws is counted, not fatal. */
export function simulate<G extends GameTypes>(game: Game<G>, deal: Dealer<G>, batch: Batch): Tally {
  const seats = batch.bots.length;
  const tally = emptyTally(seats);
  for (let number = batch.from; number < batch.from + batch.games; number++) {
    const players = batch.bots.map((_, seat) => (seat + number - 1) % seats);
    let outcome = 'error';
    try {
      const { result, decisions, survey } = playGame(game, deal, batch, number, players);
      const winners = result.winners.map((seat) => players[seat]);
      tally.wins = tally.wins.map((wins, player) => wins + Number(winners.includes(player)));
      tally.decisions += decisions;
      if (survey) note(tally, survey, result);
      outcome = `${result.winners} ${result.scores} ${result.by} ${decisions}`;
    } catch (error) {
      tally.errors++;
      const message = messageOf(error);
      if (tally.failures.length < FAILURES_KEPT) tally.failures.push({ game: number, message });
    }
    tally.games++;
    tally.digest ^= BigInt(`0x${bytesToHex(sha256(utf8ToBytes(`${number} ${outcome}`)))}`);
  }
  return tally;
}

/** Cuts a run into pieces, on demand, for threads to share and progress to be shown. */
export function* splitBatch(whole: Batch, size: number): Generator<Batch> {
  for (let done = 0; done < whole.games; done += size) {
    yield { ...whole, from: whole.from + done, games: Math.min(size, whole.games - done) };
  }
}
