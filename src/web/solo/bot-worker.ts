import '../no-eval.ts';
import { expose } from 'comlink';
import { botFor, isBotName } from '../../bots/bots.ts';
import { fastRandom } from '../../core/random.ts';
import { findGame } from '../../games/registry.ts';
import type { BotRequest } from '../../host/services.ts';
import { randomId } from './random-id.ts';

const random = fastRandom(randomId());

expose(async ({ game: id, bot, seat, view, decision }: BotRequest): Promise<unknown> => {
  const game = await findGame(id);
  if (!game || !isBotName(bot)) throw new Error(`This release has no bot called ${bot} for ${id}.`);
  return botFor(game, bot).choose({ seat, decision, view: () => view, random });
});
