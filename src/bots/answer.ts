import type { Random } from '../core/random.ts';
import type { Decision, GameTypes, Seat } from '../core/rules.ts';
import { findGame } from '../games/registry.ts';
import { isBotName } from './bots.ts';
import { loadBot } from './load.ts';

/** How long a move or a hint may take. A slow or busy machine gives a rougher answer rather than a long wait. */
export const THINKING_MS = 900;

/** Plain data, so that it can cross to a worker. */
export interface BotRequest<G extends GameTypes = GameTypes> {
  game: string;
  bot: string;
  seat: Seat;
  view: G['view'];
  decision: Decision<G>;
}

/** What a worker does with a request. Once `stop` says yes, a bot that searches answers with what it has. */
export async function answer(request: BotRequest, random: Random, stop?: () => boolean): Promise<unknown> {
  const { game: id, bot, seat, view, decision } = request;
  const game = await findGame(id);
  if (!game || !isBotName(bot)) throw new Error(`This release has no bot called ${bot} for ${id}.`);
  return (await loadBot(game, bot, stop)).choose({ seat, decision, view: () => view, random });
}

/**
 * A `stop` that says yes this long after it is first asked, so that loading a game does not count.
 * Given a share of the time, it says whether that much has gone.
 */
export function stopAfter(milliseconds: number): (share?: number) => boolean {
  let start: number | undefined;
  return (share = 1) => {
    start ??= performance.now();
    return performance.now() >= start + share * milliseconds;
  };
}
