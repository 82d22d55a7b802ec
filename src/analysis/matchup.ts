import type { BotName } from '../bots/bots.ts';
import { present } from '../core/assert.ts';
import { type CardList, type Duel, type DuelCrew, inRotation, playSchedule } from './duels.ts';
import { addEach, type Interval, winInterval } from './tally.ts';

export const MATCHUP_GAMES = 500;
export const MOST_DECKS = 32;

export interface MatchupPlan<Deck> {
  /** Unless it is a round robin, the first plays each of the others. */
  decks: Deck[];
  roundRobin: boolean;
  /** In all. Rounded up, so that in every pairing each deck goes first equally often. */
  games: number;
  bot: BotName;
  seed: string;
}

interface WinCount {
  games: number;
  wins: number;
}

export interface Rate extends WinCount {
  interval: Interval;
}

export interface DeckReport extends Rate {
  name: string;
  opponents: (Rate & { name: string })[];
  first: Rate;
  second: Rate;
  /** The means for each round. */
  pointsFor: number[];
  pointsAgainst: number[];
  /** Over the games in which at least one copy was drawn. */
  cards: (Rate & { id: string })[];
}

export interface MatchupReport {
  bot: BotName;
  seed: string;
  games: number;
  planned: number;
  firstPlayer: Rate;
  /** The one deck that played a field, or every deck of a round robin. */
  decks: DeckReport[];
}

interface DeckTotals {
  name: string;
  all: WinCount;
  first: WinCount;
  second: WinCount;
  opponents: Map<DeckTotals, WinCount>;
  cards: Map<string, WinCount>;
  pointsFor: number[];
  pointsAgainst: number[];
}

export interface Matchup<Deck> {
  planned: number;
  play(crew: DuelCrew<Deck>): Promise<void>;
  /** The figures so far. */
  report(): MatchupReport;
}

function noGames(): WinCount {
  return { games: 0, wins: 0 };
}

function rateOf({ games, wins }: WinCount): Rate {
  return { games, wins, interval: winInterval(wins, games) };
}

/** Numbers the decks that share a name. */
function distinctNames(decks: CardList[]): string[] {
  const taken = new Set<string>();
  for (const { name } of decks) {
    let distinct = name;
    for (let copy = 2; taken.has(distinct); copy++) distinct = `${name} (${copy})`;
    taken.add(distinct);
  }
  return [...taken];
}

function noTotals(name: string, { cards }: CardList): DeckTotals {
  return {
    name,
    all: noGames(),
    first: noGames(),
    second: noGames(),
    opponents: new Map(),
    cards: new Map(cards.map((id) => [id, noGames()])),
    pointsFor: [],
    pointsAgainst: [],
  };
}

function enter(ledger: DeckTotals, opponent: DeckTotals, side: 0 | 1, first: number, { winner, notes }: Duel): void {
  const { dealt, fetched, points } = notes[side];
  // A card can also reach a hand from the opponent's deck, and is then not this deck's to count.
  const drawn = [...new Set([...dealt, ...fetched])].flatMap((id) => ledger.cards.get(id) ?? []);
  const pairing = present(ledger.opponents.get(opponent), 'pairing');
  for (const score of [ledger.all, side === first ? ledger.first : ledger.second, pairing, ...drawn]) {
    score.games++;
    score.wins += Number(winner === side);
  }
  ledger.pointsFor = addEach(points, ledger.pointsFor);
  ledger.pointsAgainst = addEach(notes[side === 0 ? 1 : 0].points, ledger.pointsAgainst);
}

function deckReport({ name, all, first, second, opponents, cards, pointsFor, pointsAgainst }: DeckTotals): DeckReport {
  const means = (totals: number[]): number[] => totals.map((total) => total / all.games);
  return {
    name,
    ...rateOf(all),
    opponents: [...opponents].map(([opponent, score]) => ({ name: opponent.name, ...rateOf(score) })),
    first: rateOf(first),
    second: rateOf(second),
    pointsFor: means(pointsFor),
    pointsAgainst: means(pointsAgainst),
    cards: [...cards].map(([id, score]) => ({ id, ...rateOf(score) })),
  };
}

/** The pairings take turns, so a run that stops early has covered them evenly. */
export function planMatchup<Deck extends CardList>(plan: MatchupPlan<Deck>): Matchup<Deck> {
  const { decks, roundRobin, games, bot, seed } = plan;
  const names = distinctNames(decks);
  const contenders = decks.map((deck, index) => ({ deck, ledger: noTotals(present(names[index], 'name'), deck) }));
  const subjects = roundRobin ? contenders : contenders.slice(0, 1);
  const pairings = subjects.flatMap((one, index) => contenders.slice(index + 1).map((other) => ({ one, other })));
  for (const { one, other } of pairings) {
    one.ledger.opponents.set(other.ledger, noGames());
    other.ledger.opponents.set(one.ledger, noGames());
  }
  const planned = Math.ceil(games / (2 * pairings.length)) * 2 * pairings.length;
  const firstPlayer = noGames();
  return {
    planned,
    play: (crew) =>
      playSchedule(crew, {
        bot,
        games: planned,
        fixture(index) {
          const { item, first } = inRotation(pairings, index);
          return { decks: [item.one.deck, item.other.deck], first, seed: `${seed}/${index + 1}` };
        },
        take(duel, index) {
          const { item, first } = inRotation(pairings, index);
          enter(item.one.ledger, item.other.ledger, 0, first, duel);
          enter(item.other.ledger, item.one.ledger, 1, first, duel);
          firstPlayer.games++;
          firstPlayer.wins += Number(duel.winner === first);
        },
      }),
    report: () => ({
      bot,
      seed,
      games: firstPlayer.games,
      planned,
      firstPlayer: rateOf(firstPlayer),
      decks: subjects.map(({ ledger }) => deckReport(ledger)),
    }),
  };
}
