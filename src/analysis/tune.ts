// Searches for better cards by successive halving, then tests the one change that it settles on. See docs/matchups.md.
import type { BotName } from '../bots/bots.ts';
import { present } from '../core/assert.ts';
import { fastRandom, type Random, shuffle } from '../core/random.ts';
import { type CardList, type Duel, type DuelCrew, type Fixture, inRotation, playSchedule } from './duels.ts';
import { type Belief, effectsOf, type Observation } from './ridge.ts';
import { gainInterval, type Interval } from './tally.ts';

export const TUNE_GAMES = 2000;
export const LEAST_TUNE_GAMES = 100;

/** How many new cards are still in the running at each stage. */
const STAGES = [32, 16, 8, 4];
const FEWEST_CUTS = 5;
const MOST_COPIES_CHANGED = 6;
/** Variants that are played on each seed. */
const VARIANTS = 4;
const TEST_SHARE = 0.4;
/** In points a draw. A smaller gain is not worth asking a player to change a card for. */
const LEAST_GAIN = 0.3;
/** Margins are capped at this, since a rout says no more about a card than a clear win does. */
const MARGIN_CAP = 25;
/** How many games it takes to move each kind of effect halfway from its prior. */
const WEIGHTS = { card: 60, seed: 2, opponent: 0.1 };

export interface SwapCandidate {
  id: string;
  /** How many more copies the deck may take. */
  room: number;
  /** What drawing it is thought to add to the final margin. */
  worth: number;
}

export interface TunePlan<Deck> {
  deck: Deck;
  field: Deck[];
  /** They include the deck's own cards. */
  candidates: SwapCandidate[];
  locked: string[];
  /** The most to play in all. */
  games: number;
  bot: BotName;
  seed: string;
}

/** Every figure is from the test, whose games had no part in choosing the change. */
export interface Trial<Deck> {
  deck: Deck;
  /** An id for each copy. */
  removed: string[];
  added: string[];
  pairs: number;
  /** Win rates. */
  before: number;
  after: number;
  gain: number;
  interval: Interval;
  /** The whole interval is above zero. */
  confirmed: boolean;
}

export interface TuneProgress {
  stage: 'search' | 'test';
  games: number;
}

type Play<Deck> = (
  stage: TuneProgress['stage'],
  games: number,
  fixture: (index: number) => Fixture<Deck>,
) => Promise<Duel[]>;
type Swap = { place: number; id: string };

/** New cards take the places of the old, so that a seed deals every other card as before. */
function withSwaps<Deck extends CardList>(deck: Deck, swaps: Swap[]): Deck {
  return { ...deck, cards: deck.cards.map((card, index) => swaps.find(({ place }) => place === index)?.id ?? card) };
}

function pairUp({ cards }: CardList, cuts: string[], adds: SwapCandidate[], most: number): Swap[] {
  const places = cuts.flatMap((cut) => cards.flatMap((card, place) => (card === cut ? [place] : [])));
  const copies = adds.flatMap(({ id, room }) => Array<string>(room).fill(id));
  return copies.slice(0, Math.min(most, places.length)).map((id, index) => ({ place: places[index] as number, id }));
}

/**
 * Several swaps at once, so that each game tries several cards. At most half of the cards that might be cut are left
 * out.
 */
function variantOf<Deck extends CardList>(deck: Deck, cuts: string[], adds: SwapCandidate[], random: Random): Deck {
  const out = shuffle([...cuts], random).slice(0, Math.ceil(cuts.length / 2));
  return withSwaps(deck, pairUp(deck, out, shuffle([...adds], random), MOST_COPIES_CHANGED));
}

function beliefs({ deck, candidates }: TunePlan<CardList>): (cause: string) => Belief {
  const worths = new Map(candidates.map(({ id, worth }) => [id, worth]));
  const mean = deck.cards.reduce((sum, id) => sum + present(worths.get(id), 'worth'), 0) / deck.cards.length;
  return (cause) => {
    const worth = worths.get(cause);
    if (worth !== undefined) return { effect: worth - mean, weight: WEIGHTS.card };
    return { effect: 0, weight: cause.startsWith('seed') ? WEIGHTS.seed : WEIGHTS.opponent };
  };
}

async function search<Deck extends CardList>(plan: TunePlan<Deck>, games: number, play: Play<Deck>): Promise<Swap[]> {
  const { deck, field, candidates, locked, seed } = plan;
  const prior = beliefs(plan);
  const observations: Observation[] = [];
  let effect = effectsOf(observations, prior);
  let cuts = [...new Set(deck.cards)].filter((id) => !locked.includes(id));
  let adds = candidates.filter(({ room }) => room > 0);
  const rank = (): void => {
    cuts.sort((one, other) => effect(one) - effect(other));
    adds.sort((one, other) => effect(other.id) - effect(one.id));
  };
  if (cuts.length === 0 || adds.length === 0) return [];
  rank();
  for (const [stage, size] of STAGES.entries()) {
    adds = adds.slice(0, size);
    if (stage > 0) cuts = cuts.slice(0, Math.max(FEWEST_CUTS, Math.ceil(cuts.length / 2)));
    const dealOf = (index: number): number => Math.floor(index / VARIANTS);
    const duels = await play('search', Math.floor(games / STAGES.length), (index) => {
      const { item, first } = inRotation(field, dealOf(index));
      const variant = variantOf(deck, cuts, adds, fastRandom(`${seed}/variant/${stage}/${index}`));
      return { decks: [variant, item], first, seed: `${seed}/search/${stage}/${dealOf(index)}` };
    });
    for (const [index, { margin, notes }] of duels.entries()) {
      // Only the cards dealt, so that a card which draws others gets the credit for them.
      const causes = [`seed ${stage}/${dealOf(index)}`, `opponent ${dealOf(index) % field.length}`, ...notes[0].dealt];
      observations.push({ causes, outcome: Math.max(-MARGIN_CAP, Math.min(MARGIN_CAP, margin)) });
    }
    effect = effectsOf(observations, prior);
    rank();
  }
  return pairUp(deck, cuts, adds, MOST_COPIES_CHANGED).filter(
    ({ place, id }) => effect(id) - effect(present(deck.cards[place], 'card')) >= LEAST_GAIN,
  );
}

async function test<Deck extends CardList>(
  { deck, field, seed }: TunePlan<Deck>,
  swaps: Swap[],
  pairs: number,
  play: Play<Deck>,
): Promise<Trial<Deck>> {
  const changed = withSwaps(deck, swaps);
  const duels = await play('test', 2 * pairs, (index) => {
    const pair = Math.floor(index / 2);
    const { item, first } = inRotation(field, pair);
    return { decks: [index % 2 === 0 ? deck : changed, item], first, seed: `${seed}/test/${pair}` };
  });
  const won = (pair: number, offset: number): boolean => duels[2 * pair + offset]?.winner === 0;
  const tally = (holds: (pair: number) => boolean): number => [...Array(pairs).keys()].filter(holds).length;
  const gained = tally((pair) => !won(pair, 0) && won(pair, 1));
  const lost = tally((pair) => won(pair, 0) && !won(pair, 1));
  const interval = gainInterval(gained, lost, pairs);
  return {
    deck: changed,
    removed: swaps.map(({ place }) => present(deck.cards[place], 'card')),
    added: swaps.map(({ id }) => id),
    pairs,
    before: tally((pair) => won(pair, 0)) / pairs,
    after: tally((pair) => won(pair, 1)) / pairs,
    gain: (gained - lost) / pairs,
    interval,
    confirmed: interval[0] > 0,
  };
}

/** Undefined when the search turns up nothing worth testing. */
export async function tune<Deck extends CardList>(
  crew: DuelCrew<Deck>,
  given: TunePlan<Deck>,
  onProgress?: (progress: TuneProgress) => void,
): Promise<Trial<Deck> | undefined> {
  // A deck that was tuned on this seed before must not meet those games again.
  const plan = { ...given, seed: `${given.seed}/${given.deck.cards.join()}` };
  let played = 0;
  const play: Play<Deck> = async (stage, games, fixture) => {
    const duels: Duel[] = Array(games);
    const take = (duel: Duel, index: number): void => {
      duels[index] = duel;
      played++;
      onProgress?.({ stage, games: played });
    };
    await playSchedule(crew, { bot: plan.bot, games, fixture, take });
    return duels;
  };
  const pairs = Math.floor((plan.games * TEST_SHARE) / 2);
  const swaps = await search(plan, plan.games - 2 * pairs, play);
  return swaps.length === 0 ? undefined : test(plan, swaps, pairs, play);
}
