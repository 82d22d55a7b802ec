// Plays the drafting bots' decks against randomly drafted ones.
import { present } from '../src/core/assert.ts';
import { fastRandom, pick, type Random, seedFrom, shuffle } from '../src/core/random.ts';
import type { CardId } from '../src/games/mythos/cards/card.ts';
import { cardById } from '../src/games/mythos/cards/catalogue.ts';
import { autoBuild } from '../src/games/mythos/limited/auto-build.ts';
import { BOOSTER_SETS } from '../src/games/mythos/limited/booster.ts';
import { draft, poolOf } from '../src/games/mythos/limited/draft-game.ts';
import { POD_SIZE } from '../src/games/mythos/limited/draft-state.ts';
import type { Deck } from '../src/games/mythos/rules/basics.ts';
import { playedGame } from './rate-games.ts';

/** How a seat that picked at random makes its deck. */
type Build = (pool: CardId[], random: Random) => Deck;

export const RIVALS: Record<string, Build> = {
  'any 20 of them'(pool, random) {
    const built = autoBuild(pool, 'draft');
    const picks = pool.filter((id) => cardById(id).type !== 'mission');
    return { ...built, cards: shuffle(picks, random).slice(0, built.cards.length) };
  },
  'auto-built': (pool) => autoBuild(pool, 'draft'),
};

/**
 * Each game has a full pod of its own, in which every seat but one is a bot. That one picks at random, and plays
 * the bot opposite. The sets take turns, and so does the first player.
 */
export function botWins(build: Build, seed: string, number: number): boolean {
  const { rules, genin } = draft;
  const random = fastRandom(`${seed}/${number}`);
  const set = present(BOOSTER_SETS[number % BOOSTER_SETS.length], 'set');
  const state = rules.start({ set, players: POD_SIZE.most }, seedFrom(random));
  while (!rules.result(state)) {
    for (const seat of rules.waitingOn(state)) {
      const decision = rules.decision(state, seat);
      const turn = { seat, decision, random, view: () => rules.view(state, seat) };
      rules.apply(state, seat, seat === 0 ? pick(decision.options, random) : genin.choose(turn));
    }
  }
  const bot = autoBuild(poolOf(state, POD_SIZE.most / 2), 'draft');
  const other = build(poolOf(state, 0), random);
  const botFirst = Math.floor(number / BOOSTER_SETS.length) % 2 === 0;
  return playedGame(botFirst ? [bot, other] : [other, bot], random).firstWon === botFirst;
}
