import type { Bot, Game } from '../core/game.ts';
import type { GameTypes } from '../core/rules.ts';
import { type BotName, botFor, usesNetworks } from './bots.ts';
import { loadSage } from './sage/sage.ts';

/** Any bot by name. The networks are fetched only for one that uses them. */
export async function loadBot<G extends GameTypes>(
  game: Game<G>,
  name: BotName,
  stop?: () => boolean,
): Promise<Bot<G>> {
  return botFor(game, name, stop, usesNetworks(name) ? await loadSage(game) : undefined);
}
