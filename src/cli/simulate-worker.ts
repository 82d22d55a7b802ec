import { pathToFileURL } from 'node:url';
import { type Batch, simulate } from '../analysis/simulate.ts';
import type { Tally } from '../analysis/tally.ts';
import { isBotName, usesNetworks } from '../bots/bots.ts';
import { loadSage } from '../bots/sage/sage.ts';
import { messageOf } from '../core/error-message.ts';
import { engineOf } from '../games/registry.ts';
import type { Bot, GameId } from '../library/api.ts';
import { FACADES } from '../library/facades.ts';
import { guest } from '../library/stepping.ts';
import { InputError } from './output.ts';

/** Each bot is a built-in one's name or a module's path. */
export interface Job extends Batch<string> {
  game: GameId;
  decks: unknown[];
  sets: number[];
}

export async function loadBot<Id extends GameId>(path: string): Promise<Bot<Id>> {
  const { default: bot } = await import(pathToFileURL(path).href).catch((error) => {
    throw new InputError(`Cannot load the bot ${path}. ${messageOf(error)}`);
  });
  if (typeof bot !== 'function') throw new InputError(`The bot ${path} must export a function as its default.`);
  return bot;
}

/** A worker thread's entry point. On one thread it is called directly. */
export default async function runJob<Id extends GameId>(job: Job & { game: Id }): Promise<Tally> {
  const facade = FACADES[job.game];
  const { dealer } = await engineOf(job.game).loadCommandLine();
  const bots = job.bots.map(async (name) => (isBotName(name) ? name : guest(facade, await loadBot<Id>(name), name)));
  const sage = job.bots.some(usesNetworks) ? await loadSage(facade.game) : undefined;
  return simulate(facade.game, dealer(job.decks, job.sets), { ...job, bots: await Promise.all(bots) }, sage);
}
