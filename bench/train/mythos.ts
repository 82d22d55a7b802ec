// Sage trains on random, Sealed and themed decks. It never sees a ready-made one, so those are a fair test.
import { pick, type Random } from '../../src/core/random.ts';
import { type DeckCard, setOf } from '../../src/games/mythos/cards/card.ts';
import { CARDS } from '../../src/games/mythos/cards/catalogue.ts';
import { deckDealer } from '../../src/games/mythos/decks/random-deck.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { autoBuild } from '../../src/games/mythos/limited/auto-build.ts';
import { BOOSTER_SETS, sealedPool } from '../../src/games/mythos/limited/booster.ts';
import { DECK_SIZE, type Deck } from '../../src/games/mythos/rules/basics.ts';
import type { Mythos } from '../../src/games/mythos/types.ts';
import { draw } from '../draw.ts';
import type { PolicyCourse } from './self-play.ts';

const POOLS = [[1], [2], [1, 2]].map((sets) => ({
  randomDeck: deckDealer(sets),
  cards: CARDS.filter((card): card is DeckCard => card.type !== 'mission' && sets.includes(setOf(card.id))),
}));
type Pool = (typeof POOLS)[number];

/** Pairs of cards around two keywords, in which a Character tends to come with its Upgrades. */
function themedDeck({ cards, randomDeck }: Pool, random: Random): Deck {
  const themes = [pick(cards, random), pick(cards, random)].map(
    ({ keywords }) => keywords[random.below(keywords.length || 1)],
  );
  const weights = cards.map(({ keywords, printings }): number => {
    const fits = keywords.some((keyword) => themes.includes(keyword));
    return (fits ? 25 : 1) * (printings[0] === 'C' ? 1 : 1.5);
  });
  const chosen: DeckCard[] = [];
  while (chosen.length < DECK_SIZE / 2) {
    const total = weights.reduce((sum, weight) => sum + weight);
    const card = cards[
      draw(
        weights.map((weight) => weight / total),
        random,
      )
    ] as DeckCard;
    const isNewName = !chosen.some(({ name }) => name === card.name);
    for (const [index, other] of cards.entries()) {
      if (other === card) weights[index] = 0;
      else if (isNewName && other.name === card.name) (weights[index] as number) *= 6;
    }
    chosen.push(card);
  }
  return { ...randomDeck(random), cards: chosen.flatMap(({ id }) => [id, id]) };
}

export function sealedDecks(random: Random): [Deck, Deck] {
  const set = pick(BOOSTER_SETS, random);
  const deck = (): Deck => autoBuild(sealedPool(set, 6, random), 'sealed');
  return [deck(), deck()];
}

function decksOf(random: Random): [Deck, Deck] {
  const kind = random.below(10);
  if (kind === 0) return sealedDecks(random);
  const pool = pick(POOLS, random);
  if (kind < 4) return [pool.randomDeck(random), pool.randomDeck(random)];
  return [themedDeck(pool, random), themedDeck(random.below(2) ? pool : pick(POOLS, random), random)];
}

export const mythosCourse: PolicyCourse<Mythos> = {
  game: mythos,
  deal: (random) => ({ decks: decksOf(random), layout: 'slots' }),
  tries: 4,
  lambda: 0.8,
  point: 0.015,
  scoreSpread: 1.5,
};
