// What the opponent's unseen cards are likely to be, going by those seen so far.
import { type CardId, type DeckCard, setOf } from '../cards/card.ts';
import { CARDS, deckCard, SET_SIZES } from '../cards/catalogue.ts';
import { DECK_SIZE, opponentOf, type Side } from '../rules/basics.ts';
import { ANY_CARD, type Guess } from '../rules/sample.ts';
import type { View } from '../rules/view-types.ts';

const DECK_CARDS = CARDS.filter((card): card is DeckCard => card.type !== 'mission');
const SET_OF_EACH = DECK_CARDS.map(({ id }) => setOf(id));
const SETS = Object.keys(SET_SIZES).map(Number);
/** A deck is drawn from one set, or from all. */
const POOLS = [...SETS.map((set) => [set]), SETS];
/** The length of the weighted list of cards that a guess returns. */
const ENTRIES = 3000;
/** A constructed deck may hold cards unrelated to those seen. That chance weighs as much as this many seen cards. */
const UNTIED_CARDS = 1.5;

/** The relations that make one card likelier in a deck with another, each with its weight. */
const TIES: [share: number, holds: (one: DeckCard, other: DeckCard) => boolean][] = [
  [0.2, (one, other) => one === other],
  [0.2, (one, other) => one.name === other.name && one !== other],
  [0.3, (one, other) => one.keywords.some((keyword) => other.keywords.includes(keyword))],
  [0.3, (one, other) => one.faction === other.faction],
];

/** Scales them in place, to add up to 1. */
function normalised(weights: number[]): number[] {
  let total = 0;
  for (let index = 0; index < weights.length; index++) total += weights[index] as number;
  for (let index = 0; total !== 0 && index < weights.length; index++)
    weights[index] = (weights[index] as number) / total;
  return weights;
}

const companions = new Map<CardId, number[]>();

/** The odds of each card being in a deck because this one is. */
function companionsOf(id: CardId): number[] {
  let odds = companions.get(id);
  if (!odds) {
    const ties = TIES.map(([share, holds]) =>
      normalised(DECK_CARDS.map((card) => Number(holds(deckCard(id), card)))).map((each) => each * share),
    );
    odds = normalised(DECK_CARDS.map((_, index) => ties.reduce((sum, tie) => sum + (tie[index] as number), 0)));
    companions.set(id, odds);
  }
  return odds;
}

/** One way that the deck might have been made, and how well it explains the cards seen. */
interface Theory {
  sets: number[];
  likelihood: number;
  odds: number[];
}

/** In a constructed deck, cards related to those seen get likelier as more are seen. In a random deck they do not. */
function theoryOf(sets: number[], built: boolean, seen: CardId[], missions: CardId[]): Theory {
  const even = normalised(SET_OF_EACH.map((set) => Number(sets.includes(set))));
  const pull = new Float64Array(even.length);
  const odds = even.slice();
  let likelihood = missions.reduce((product, id) => (product * Number(sets.includes(setOf(id)))) / sets.length, 1);
  for (const id of seen) {
    likelihood *= odds[ANY_CARD.cards.indexOf(id)] ?? 1;
    if (!built) continue;
    const shares = companionsOf(id);
    for (let index = 0; index < even.length; index++) {
      if (even[index] !== 0) pull[index] = (pull[index] as number) + (shares[index] as number);
      odds[index] = UNTIED_CARDS * (even[index] as number) + (pull[index] as number);
    }
    normalised(odds);
  }
  return { sets, likelihood, odds };
}

function seenCards(view: View, owner: Side): CardId[] {
  const { hand, deck, discard, unplaced } = view.players[owner];
  const placed = [...hand, ...deck, ...view.characters.flatMap(({ stack }) => stack), ...view.attachments];
  return [...discard, ...unplaced, ...placed.flatMap((copy) => (copy.owner === owner && copy.card ? [copy.card] : []))];
}

export function guess(view: View, side: Side): Guess {
  const seen = seenCards(view, opponentOf(side)).slice(0, DECK_SIZE);
  const theirMissions = ANY_CARD.missions.filter(
    (id) => view.missions.some(({ card }) => card === id) && !view.players[side].brought.includes(id),
  );
  const theories = POOLS.flatMap((sets) => [true, false].map((built) => theoryOf(sets, built, seen, theirMissions)));
  const beliefs = normalised(theories.map(({ likelihood }) => likelihood));
  const expected = (of: (theory: Theory) => number): number =>
    theories.reduce((sum, theory, index) => sum + (beliefs[index] as number) * of(theory), 0);
  const guessed = { cards: [] as CardId[], missions: [] as CardId[] };
  const list = (into: CardId[], id: CardId, times: number): void => {
    for (let left = Math.round(times); left > 0; left--) into.push(id);
  };
  for (const [index, { id }] of DECK_CARDS.entries())
    list(guessed.cards, id, ENTRIES * expected(({ odds }) => odds[index] as number));
  for (const id of ANY_CARD.missions)
    list(guessed.missions, id, 10 * expected(({ sets }) => Number(sets.includes(setOf(id))) / sets.length));
  return guessed;
}
