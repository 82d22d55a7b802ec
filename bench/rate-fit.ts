// Ridge regression of each game's margin on what the two decks drew.
import { present } from '../src/core/assert.ts';
import { type CardId, type DeckCard, setOf } from '../src/games/mythos/cards/card.ts';
import { deckCard } from '../src/games/mythos/cards/catalogue.ts';
import { LINKS, type Link, linksBetween } from '../src/games/mythos/limited/links.ts';
import { CARDS_DRAWN } from '../src/games/mythos/limited/worth.ts';
import { DECK_CARDS, type Played } from './rate-games.ts';

/** By the rules these can only help, so they shrink towards a small gain, where other weights shrink to nothing. */
const HELPFUL: Link[] = ['upgrade', 'upgradeLine', 'name', 'keyword', 'faction'];
const HELPFUL_PRIOR = 0.1;

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function setWith(card: DeckCard): DeckCard[] {
  return DECK_CARDS.filter(({ id }) => setOf(id) === setOf(card.id));
}

const MEAN_LINKS = new Map(
  DECK_CARDS.map((card) => {
    const pairs = setWith(card).map((other) => linksBetween(card, other));
    return [card, Object.fromEntries(HELPFUL.map((link) => [link, mean(pairs.map((pair) => pair[link]))]))];
  }),
);

/** The prior: what a card's face says of it. A card's own weight is how far it departs from that. */
const FACE: ((card: DeckCard) => number)[] = [
  ({ cost }) => cost,
  ({ cost }) => (cost - 4) ** 2 / 4,
  ({ power }) => power,
  ({ type }) => Number(type === 'attachment'),
  ({ printings: [base] }) => Number(base === 'UC'),
  ({ printings: [base] }) => Number(base !== 'C' && base !== 'UC'),
  // Else the weakness of cards that need partners would be charged to the links themselves.
  ...HELPFUL.map((link) => (card: DeckCard) => (CARDS_DRAWN - 1) * (MEAN_LINKS.get(card)?.[link] ?? 0)),
];

/** Each is the noise's variance (about 180) over that expected of the weight, so a larger one shrinks it more. */
const PENALTY = { card: 150, face: 10, link: 3000, helpful: 36_000 };
const SWEEPS = 3000;

const PLACES = new Map(DECK_CARDS.map(({ id }, place) => [id, place]));
const FACES_AT = DECK_CARDS.length;
const LINKS_AT = FACES_AT + FACE.length;
const FIRST_AT = LINKS_AT + LINKS.length;
const WIDTH = FIRST_AT + 1;

type Terms = [place: number, amount: number][];

function cardTerms(card: DeckCard): Terms {
  return [[present(PLACES.get(card.id), card.id), 1], ...FACE.map((read, at): Terms[0] => [FACES_AT + at, read(card)])];
}

function drawnTerms(drawn: CardId[]): Terms {
  const cards = drawn.map(deckCard);
  const pairs = cards.flatMap((card, at) => cards.slice(0, at).map((other) => linksBetween(card, other)));
  const links = LINKS.map((link, at): Terms[0] => [LINKS_AT + at, pairs.reduce((sum, pair) => sum + pair[link], 0)]);
  return [...cards.flatMap(cardTerms), ...links];
}

function gameTerms({ drawn }: Played): Terms {
  const row = new Map([[FIRST_AT, 1]]);
  drawn.forEach((cards, seat) => {
    for (const [place, amount] of drawnTerms(cards)) row.set(place, (row.get(place) ?? 0) + (seat ? -amount : amount));
  });
  return [...row];
}

function weigh(terms: Terms, weights: Float64Array): number {
  return terms.reduce((sum, [place, amount]) => sum + amount * (weights[place] ?? 0), 0);
}

function beliefAt(place: number): { penalty: number; prior: number } {
  if (place < LINKS_AT) return { penalty: place < FACES_AT ? PENALTY.card : PENALTY.face, prior: 0 };
  const helpful = HELPFUL.some((link) => link === LINKS[place - LINKS_AT]);
  return helpful ? { penalty: PENALTY.helpful, prior: HELPFUL_PRIOR } : { penalty: PENALTY.link, prior: 0 };
}

/** Solves the normal equations by Gauss-Seidel. */
function solve(games: Played[]): Float64Array {
  const equations = Array.from({ length: WIDTH }, () => ({ row: new Float64Array(WIDTH), total: 0 }));
  for (const game of games) {
    const terms = gameTerms(game);
    for (const [place, amount] of terms) {
      const equation = present(equations[place], 'equation');
      equation.total += amount * game.margin;
      for (const [other, by] of terms) equation.row[other] = (equation.row[other] ?? 0) + amount * by;
    }
  }
  const weights = new Float64Array(WIDTH);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    equations.forEach(({ row, total }, place) => {
      const { penalty, prior } = beliefAt(place);
      let rest = total + penalty * prior;
      for (let other = 0; other < WIDTH; other++)
        if (other !== place) rest -= (row[other] ?? 0) * (weights[other] ?? 0);
      weights[place] = rest / ((row[place] ?? 0) + penalty);
    });
  }
  return weights;
}

/** The share of the margin's variance explained in every fifth game, by a fit to the others. */
export function heldOutFit(games: Played[]): number {
  const weights = solve(games.filter((_, at) => at % 5 > 0));
  const held = games.filter((_, at) => at % 5 === 0);
  const squares = (miss: (game: Played) => number): number => held.reduce((sum, game) => sum + miss(game) ** 2, 0);
  return 1 - squares((game) => game.margin - weigh(gameTerms(game), weights)) / squares(({ margin }) => margin);
}

/** Both sides draw as many cards, so only differences show: each set's mean card is called zero. */
export function fitRatings(games: Played[]): { links: Record<string, number>; cards: Record<CardId, number> } {
  const weights = solve(games);
  const rate = (card: DeckCard): number => weigh(cardTerms(card), weights);
  const cards = DECK_CARDS.map((card) => [card.id, Number((rate(card) - mean(setWith(card).map(rate))).toFixed(2))]);
  const links = LINKS.map((link, at) => [link, Number(weights[LINKS_AT + at]?.toFixed(3))]);
  return { links: Object.fromEntries(links), cards: Object.fromEntries(cards) };
}
