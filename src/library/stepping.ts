// The boundary between a user's program and an engine. Only copies go out, and only listed options come in.
import { BOT_NAMES, botFor, isBotName } from '../bots/bots.ts';
import { messageOf } from '../core/error-message.ts';
import type { BotTurn, Bot as EngineBot } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import type { Decision, GameTypes } from '../core/rules.ts';
import type { Bot, Game, GameId, Turn } from './api.ts';
import type { Facade } from './facade.ts';
import { sageFor } from './sage.ts';

const OPTIONS_SHOWN = 3;
const WORD = 2 ** 32;

function listed<G extends GameTypes, Id extends GameId>(
  facade: Facade<G, Id>,
  { prompt, options }: Decision<G>,
  given: unknown,
): G['choice'] {
  if (given instanceof Promise) throw new Error('A promise is not a choice: a bot cannot be async.');
  const found = typeof given === 'object' && given && options.find((option) => facade.sameChoice(option, given));
  if (found) return found;
  const shown = options.slice(0, OPTIONS_SHOWN).map((option) => JSON.stringify(option));
  if (options.length > OPTIONS_SHOWN) shown.push(`and ${options.length - OPTIONS_SHOWN} more`);
  const { kind } = facade.prompt(prompt);
  throw new Error(`${JSON.stringify(given)} is not an option at this "${kind}" prompt, which has ${shown.join(', ')}.`);
}

function turnOf<G extends GameTypes, Id extends GameId>(facade: Facade<G, Id>, turn: BotTurn<G>): Turn<Id> {
  const { game, guess } = facade;
  const { seat, decision, random } = turn;
  return {
    seat,
    prompt: facade.prompt(decision.prompt),
    options: decision.options.map(facade.option),
    view: () => facade.view(turn.view()),
    card: facade.card,
    random: () => random.below(WORD) / WORD,
    ask(bot) {
      if (!isBotName(bot)) throw new Error(`No bot is called ${bot}. This release has: ${BOT_NAMES.join(', ')}.`);
      return facade.option(botFor(game, bot, undefined, sageFor(facade, [bot])).choose(turn));
    },
    imagine: () => stepper(facade, game.rules.sample(turn.view(), guess, random), random),
  };
}

export function stepper<G extends GameTypes, Id extends GameId>(
  facade: Facade<G, Id>,
  start: G['state'],
  random: Random,
): Game<Id> {
  const { rules } = facade.game;
  // Replaced, never changed, so that clones and earlier turns keep theirs.
  let current = start;
  return {
    turn() {
      const state = current;
      const [seat] = rules.waitingOn(state);
      if (seat === undefined) return undefined;
      const decision = rules.decision(state, seat);
      return turnOf(facade, { seat, decision, random, view: () => rules.view(state, seat) });
    },
    choose(choice) {
      const [seat] = rules.waitingOn(current);
      if (seat === undefined) throw new Error('The game is over.');
      const next = rules.clone(current);
      rules.apply(next, seat, listed(facade, rules.decision(current, seat), choice));
      current = next;
    },
    result() {
      const result = rules.result(current);
      return result && { winners: [...result.winners], scores: [...result.scores] };
    },
    view(seat) {
      const view = Number.isInteger(seat) ? facade.view(rules.view(current, seat)) : undefined;
      if (!view?.players[seat]) throw new Error(`This game has no seat ${seat}.`);
      return view;
    },
    clone: () => stepper(facade, current, random),
  };
}

/** Seats a user's bot where a built-in one would sit. `name` is for its errors. */
export function guest<G extends GameTypes, Id extends GameId>(
  facade: Facade<G, Id>,
  bot: Bot<Id>,
  name: string,
): EngineBot<G> {
  return {
    choose(turn) {
      try {
        return listed(facade, turn.decision, bot(turnOf(facade, turn)));
      } catch (cause) {
        throw new Error(`${name}: ${messageOf(cause)}`, { cause });
      }
    },
  };
}
