// The games behind the card ratings.
import { USUAL_PLAYER } from '../src/analysis/duels.ts';
import { playOut } from '../src/analysis/play-out.ts';
import { loadBot } from '../src/bots/load.ts';
import { present } from '../src/core/assert.ts';
import { fastRandom, pick, type Random, shuffle } from '../src/core/random.ts';
import { type CardId, type DeckCard, setOf } from '../src/games/mythos/cards/card.ts';
import { CARDS } from '../src/games/mythos/cards/catalogue.ts';
import { BUILT_IN_LEGALITY } from '../src/games/mythos/decks/legality.ts';
import { mythos } from '../src/games/mythos/game.ts';
import { BOOSTER_SETS } from '../src/games/mythos/limited/booster.ts';
import { linksBetween } from '../src/games/mythos/limited/links.ts';
import { CARDS_DRAWN } from '../src/games/mythos/limited/worth.ts';
import type { Deck } from '../src/games/mythos/rules/basics.ts';

/** Seat 0 is the first player, and `margin` is its points less the other's. */
export interface Played {
  drawn: CardId[][];
  margin: number;
  firstWon: boolean;
}

const player = await loadBot(mythos, USUAL_PLAYER);

export const DECK_CARDS = CARDS.filter((card) => card.type !== 'mission');

/** `drawn` is what each deck had in store once the mulligans were done, so that how a game went cannot affect it. */
export function playedGame(decks: [Deck, Deck], random: Random): Played {
  let drawn: CardId[][] | undefined;
  const { scores, winners } = playOut(mythos, {
    setup: { decks, first: 0, layout: 'slots' },
    bots: [player, player],
    random,
    watch({ type }, state) {
      if (type !== 'roundBegan') return;
      drawn ??= state?.players.map(({ hand, deck }) =>
        [...hand, ...deck.toReversed()].slice(0, CARDS_DRAWN).map(({ card }) => card),
      );
    },
  }).result;
  const [first = 0, second = 0] = scores;
  return { drawn: present(drawn, 'cards drawn'), margin: first - second, firstWon: winners.includes(0) };
}

function helps(card: DeckCard, other: DeckCard): boolean {
  const { upgrade, name, keyword } = linksBetween(card, other);
  return upgrade + name + keyword > 0;
}

/**
 * Every card of the set is about as likely as any other, so that Secrets are measured as well as Commons.
 * Decks lean cheap or dear, and a fifth of their cards suit an earlier one, so that those effects show too.
 */
function trialDeck(set: number, random: Random): Deck {
  const all = DECK_CARDS.filter(({ id }) => setOf(id) === set);
  const lean = random.below(3) - 1;
  const cards: DeckCard[] = [];
  while (cards.length < BUILT_IN_LEGALITY.formats.draft.cards) {
    const earlier = cards.length > 0 && random.below(5) === 0 ? pick(cards, random) : undefined;
    const partners = earlier ? all.filter((card) => helps(card, earlier)) : [];
    const from = partners.length > 0 ? partners : all;
    const [one, other] = [pick(from, random), pick(from, random)];
    cards.push(random.below(2) === 0 && lean * (other.cost - one.cost) > 0 ? other : one);
  }
  const missions = CARDS.filter(({ id, type }) => type === 'mission' && setOf(id) === set).map(({ id }) => id);
  return {
    name: 'Trial deck',
    cards: cards.map(({ id }) => id),
    missions: shuffle(missions, random).slice(0, BUILT_IN_LEGALITY.formats.draft.missions),
  };
}

export function trialGame(seed: string, number: number): Played {
  const random = fastRandom(`${seed}/${number}`);
  const set = present(BOOSTER_SETS[number % BOOSTER_SETS.length], 'set');
  return playedGame([trialDeck(set, random), trialDeck(set, random)], random);
}
