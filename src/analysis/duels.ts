// Games between two given decks, played by one bot on both sides.
import type { BotName } from '../bots/bots.ts';
import { loadBot } from '../bots/load.ts';
import { present } from '../core/assert.ts';
import { messageOf } from '../core/error-message.ts';
import type { Game } from '../core/game.ts';
import { fastRandom } from '../core/random.ts';
import type { GameTypes } from '../core/rules.ts';
import { playOut } from './play-out.ts';
import { type Crew, type Span, shareOut } from './share-out.ts';

/** Who plays the decks, unless another bot is chosen. */
export const USUAL_PLAYER = 'pilot' satisfies BotName;

export interface CardList {
  name: string;
  /** An id for each copy. */
  cards: string[];
}

/** Decks that differ only in some places of `cards` are shuffled alike by the same seed. */
export interface Fixture<Deck> {
  decks: [Deck, Deck];
  first: 0 | 1;
  seed: string;
}

interface Notes {
  /** Gained in each round. */
  points: number[];
  /** Drawn in the course of the game, leaving out a hand that was sent back. */
  dealt: string[];
  /** Taken from the deck by effects. */
  fetched: string[];
}

export interface Duel {
  winner: number;
  /** The first deck's score less the second's. */
  margin: number;
  notes: [Notes, Notes];
}

type Observe<G extends GameTypes, Deck> = (
  decks: [Deck, Deck],
  first: 0 | 1,
) => { setup: G['setup']; notes: [Notes, Notes]; watch(event: G['event'], state?: G['state']): void };

/** Plain data, so that it can cross to a worker. */
export interface DuelJob<Deck> extends Span {
  bot: BotName;
  fixtures: Fixture<Deck>[];
}

export type DuelCrew<Deck> = Crew<DuelJob<Deck>, Duel[]>;

export async function playDuels<G extends GameTypes, Deck>(
  game: Game<G>,
  observe: Observe<G, Deck>,
  { bot, fixtures }: DuelJob<Deck>,
): Promise<Duel[]> {
  const player = await loadBot(game, bot);
  return fixtures.map(({ decks, first, seed }) => {
    const { setup, notes, watch } = observe(decks, first);
    const bots = [player, player];
    try {
      const { winners, scores } = playOut(game, { setup, bots, random: fastRandom(seed), watch }).result;
      const [ours = 0, theirs = 0] = scores;
      return { winner: present(winners[0], 'winner'), margin: ours - theirs, notes };
    } catch (cause) {
      throw new Error(`The game with the seed ${seed} failed: ${messageOf(cause)}`, { cause });
    }
  });
}

export interface Schedule<Deck> {
  bot: BotName;
  games: number;
  /** Called once for each index, from 0, as its game comes up. */
  fixture(index: number): Fixture<Deck>;
  /** Called in any order. */
  take(duel: Duel, index: number): void;
}

export function playSchedule<Deck>(crew: DuelCrew<Deck>, { bot, games, fixture, take }: Schedule<Deck>): Promise<void> {
  const play = async (span: Span): Promise<[number, Duel[]]> => {
    const fixtures = Array.from({ length: span.games }, (_, offset) => fixture(span.from - 1 + offset));
    return [span.from - 1, await crew.play({ ...span, bot, fixtures })];
  };
  return shareOut({ lanes: crew.lanes, play }, { from: 1, games }, ([start, duels]) => {
    for (const [offset, duel] of duels.entries()) take(duel, start + offset);
  });
}

/** Goes round the opponents or pairings, swapping the first player on each lap. */
export function inRotation<T>(items: readonly T[], index: number): { item: T; first: 0 | 1 } {
  const first = Math.floor(index / items.length) % 2 === 0 ? 0 : 1;
  return { item: present(items[index % items.length], 'opponent'), first };
}
