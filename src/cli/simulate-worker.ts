import { pathToFileURL } from 'node:url';
import { type Batch, type Dealer, simulate } from '../analysis/simulate.ts';
import type { Tally } from '../analysis/tally.ts';
import { isBotName } from '../bots/bots.ts';
import { messageOf } from '../core/error-message.ts';
import type { GameTypes } from '../core/rules.ts';
import { setupDealer } from '../games/mythos/decks/setup-dealer.ts';
import type { Deck } from '../games/mythos/rules/basics.ts';
import { simulatedSetup } from '../games/shippuden/survey.ts';
import type { Bot, GameId } from '../library/api.ts';
import type { Facade } from '../library/facade.ts';
import { mythosFacade } from '../library/mythos.ts';
import { shippudenFacade } from '../library/shippuden.ts';
import { guest } from '../library/stepping.ts';
import { InputError } from './output.ts';

/** What a game needs in order to be set up. */
export type Deal = { game: 'mythos'; decks: Deck[]; sets: number[] } | { game: 'shippuden' };
/** Each bot is a built-in one's name or a module's path. */
export type Job = Batch<string> & Deal;

export async function loadBot<Id extends GameId>(path: string): Promise<Bot<Id>> {
  const { default: bot } = await import(pathToFileURL(path).href).catch((error) => {
    throw new InputError(`Cannot load the bot ${path}. ${messageOf(error)}`);
  });
  if (typeof bot !== 'function') throw new InputError(`The bot ${path} must export a function as its default.`);
  return bot;
}

async function play<G extends GameTypes, Id extends GameId>(
  facade: Facade<G, Id>,
  deal: Dealer<G>,
  job: Job,
): Promise<Tally> {
  const bots = job.bots.map(async (name) => (isBotName(name) ? name : guest(facade, await loadBot<Id>(name), name)));
  return simulate(facade.game, deal, { ...job, bots: await Promise.all(bots) });
}

/** A worker thread's entry point. On one thread it is called directly. */
export default function runJob(job: Job): Promise<Tally> {
  if (job.game === 'shippuden') return play(shippudenFacade, simulatedSetup, job);
  return play(mythosFacade, setupDealer(job.decks, job.sets), job);
}
