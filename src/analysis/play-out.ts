import { present } from '../core/assert.ts';
import type { Bot, Game } from '../core/game.ts';
import { type Random, seedFrom } from '../core/random.ts';
import type { GameTypes, Result, Rules, Seat } from '../core/rules.ts';

/** Far more decisions than any real game has. */
const DECISION_LIMIT = 20_000;

interface Sitting<G extends GameTypes> {
  setup: G['setup'];
  /** By seat. */
  bots: Bot<G>[];
  random: Random;
  check?: boolean;
  /** Told of every event, secrets included. The state is absent during the deal. */
  watch?(event: G['event'], state?: G['state']): void;
}

export interface Played<G extends GameTypes> {
  state: G['state'];
  result: Result;
  decisions: number;
}

function assertSound<G extends GameTypes>(game: Game<G>, state: G['state'], setup: G['setup']): void {
  const faults = game.faults(state, setup);
  if (faults.length > 0) throw new Error(faults.join('; '));
}

function choiceOf<G extends GameTypes>(
  bot: Bot<G>,
  rules: Rules<G>,
  state: G['state'],
  seat: Seat,
  { random, check }: Sitting<G>,
): G['choice'] {
  const decision = rules.decision(state, seat);
  if (check && decision.options.length === 0) {
    throw new Error(`A decision has no options: ${JSON.stringify(decision.prompt)}`);
  }
  if (bot.glance && !check) return bot.glance(state, seat, decision);
  const choice = bot.choose({ seat, decision, random, view: () => rules.view(state, seat) });
  const reason = check ? rules.refusal(state, seat, choice) : undefined;
  if (reason !== undefined) throw new Error(`${JSON.stringify(choice)} was refused: ${JSON.stringify(reason)}`);
  return choice;
}

/** Plays one game between bots. The deal is drawn first, so it does not depend on what the bots do. */
export function playOut<G extends GameTypes>(game: Game<G>, sitting: Sitting<G>): Played<G> {
  const { rules } = game;
  const { setup, bots, random, check, watch } = sitting;
  const state = rules.start(setup, seedFrom(random), watch);
  const events = watch && ((event: G['event']): void => watch(event, state));
  for (let decisions = 0; decisions < DECISION_LIMIT; decisions++) {
    if (check) assertSound(game, state, setup);
    const seat = rules.waitingOn(state)[0];
    if (seat === undefined) return { state, result: present(rules.result(state), 'result'), decisions };
    const bot = present(bots[seat], 'bot');
    const choice =
      bot.isRandom && rules.randomOption && !check
        ? rules.randomOption(state, seat, random)
        : choiceOf(bot, rules, state, seat, sitting);
    rules.apply(state, seat, choice, events);
  }
  throw new Error(`The game did not end within ${DECISION_LIMIT} decisions`);
}
