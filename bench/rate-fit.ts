// Ridge regression of each game's margin on what the two decks drew.
import { present } from '../src/core/assert.ts';
import { type CardId, type DeckCard, setOf } from '../src/games/mythos/cards/card.ts';
import { deckCard } from '../src/games/mythos/cards/catalogue.ts';
import { LINKS, linksBetween } from '../src/games/mythos/limited/links.ts';
import { DECK_CARDS, type Played } from './rate-games.ts';

/** The prior: what a card's face says of it. A card's own weight is how far it departs from that. */
const FACE: ((card: DeckCard) => number)[] = [
  ({ cost }) => cost,
  ({ cost }) => (cost - 4) ** 2 / 4,
  ({ power }) => power,
  ({ type }) => Number(type === 'attachment'),
  ({ printings: [base] }) => Number(base === 'UC'),
  ({ printings: [base] }) => Number(base !== 'C' && base !== 'UC'),
];

/** Each is the noise's variance (about 300) over that expected of the weight, so a larger one shrinks it more. */
const PENALTY = { card: 100, face: 10, link: 300 };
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
      const penalty = place < FACES_AT ? PENALTY.card : place < LINKS_AT ? PENALTY.face : PENALTY.link;
      let rest = total;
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
  const cards = DECK_CARDS.map((card) => {
    const set = DECK_CARDS.filter(({ id }) => setOf(id) === setOf(card.id));
    const mean = set.reduce((sum, other) => sum + rate(other), 0) / set.length;
    return [card.id, Number((rate(card) - mean).toFixed(2))];
  });
  const links = LINKS.map((link, at) => [link, Number(weights[LINKS_AT + at]?.toFixed(3))]);
  return { links: Object.fromEntries(links), cards: Object.fromEntries(cards) };
}
