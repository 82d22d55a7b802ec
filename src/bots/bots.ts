import type { Bot, Game } from '../core/game.ts';
import { pick } from '../core/random.ts';
import type { GameTypes } from '../core/rules.ts';

export const BOT_NAMES = ['random', 'genin'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export function isBotName(name: string): name is BotName {
  return BOT_NAMES.some((known) => known === name);
}

export function botFor<G extends GameTypes>(game: Game<G>, name: BotName): Bot<G> {
  return name === 'genin' ? game.genin : { choose: ({ decision, random }) => pick(decision.options, random) };
}
