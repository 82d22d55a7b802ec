// Moving an event on: building, pairing, beginning and finishing.
import { fastRandom, shuffle } from '../core/random.ts';
import { NEWEST } from '../games/mythos/cards/pinned.ts';
import { POD_SIZE } from '../games/mythos/limited/draft-state.ts';
import { advanceBracket, openBracket } from './bracket.ts';
import type { CommandOf } from './commands.ts';
import { providedList, usesPools } from './decklists.ts';
import type { Fact } from './facts.ts';
import { type CommandServices, currentRound, insist } from './objections.ts';
import { nextStep, withoutDeck } from './progress.ts';
import { dealPool } from './registration.ts';
import { isSeeded, seededOrder } from './seeding.ts';
import { FEWEST_PLAYERS } from './settings.ts';
import { countedRounds, swissStandings } from './standings.ts';
import type { Contender } from './swiss.ts';
import {
  type EntrantId,
  entrantOf,
  fieldOf,
  isAccepted,
  isComplete,
  type Match,
  matchOf,
  type Pod,
  planOf,
  type Tournament,
} from './tournament.ts';

const NAMES_GIVEN = 5;
const CANCELLED: Fact[] = [{ kind: 'ended', stage: 'cancelled' }];

/** E11.4. `seated` is in random order. */
export function podsOf(seated: EntrantId[]): Pod[] {
  const count = Math.ceil(seated.length / POD_SIZE.most);
  return Array.from({ length: count }, (_, pod) => ({ seats: seated.filter((_id, place) => place % count === pod) }));
}

export function beginBuilding(tournament: Tournament, _: unknown, setting: CommandServices): Fact[] {
  const { settings, seed } = tournament;
  insist(nextStep(tournament)?.do === 'beginBuilding', 'cardsHandedOut');
  const field = fieldOf(tournament).map(({ id }) => id);
  if (field.length < FEWEST_PLAYERS) return CANCELLED;
  if (settings.format === 'draft')
    return [{ kind: 'building', ...NEWEST, pods: podsOf(shuffle(field, fastRandom(`${seed}/pods`))) }];
  const pools = usesPools(settings) ? field.map((id) => dealPool(tournament, id, setting)) : [];
  return [{ kind: 'building', ...NEWEST, pods: [] }, ...pools];
}

export function dealPools(tournament: Tournament, { pod }: CommandOf<'dealPools'>, setting: CommandServices): Fact[] {
  const seats = tournament.pods[pod]?.seats;
  insist(seats && usesPools(tournament.settings), 'noSuchPod');
  return seats.filter((id) => !entrantOf(tournament, id).pool).map((id) => dealPool(tournament, id, setting));
}

/** E1.2, E2.3, E3.5. */
function start(tournament: Tournament, setting: CommandServices): { facts: Fact[]; order: EntrantId[] } {
  const { settings, seed, redone } = tournament;
  const field = fieldOf(tournament);
  const unready = withoutDeck(tournament).map(({ name }) => name);
  insist(unready.length === 0, {
    code: usesPools(settings) ? 'stillDrafting' : 'decklistsMissing',
    params: { names: unready.slice(0, NAMES_GIVEN).join(', '), more: Math.max(0, unready.length - NAMES_GIVEN) },
  });
  insist(planOf(tournament).rounds > 0 || tournament.seeding?.use === 'bracket', 'roundsNotSet');
  const deckless = settings.play === 'online' ? field.filter(({ decklist }) => !isAccepted(decklist)) : [];
  const drawn = shuffle(
    field.map(({ id }) => id),
    fastRandom(`${seed}/order/${redone}`),
  );
  const order = seededOrder(tournament, drawn);
  return {
    facts: [
      ...deckless.map((entrant) => providedList(tournament, entrant, setting)),
      { kind: 'started', ...NEWEST, order },
    ],
    order,
  };
}

function rankedField(tournament: Tournament, order: EntrantId[]): Contender[] {
  const isOut = (id: EntrantId): boolean => entrantOf(tournament, id).status === 'disqualified';
  return swissStandings(order, countedRounds(tournament), tournament.settings, isOut)
    .filter(({ id }) => entrantOf(tournament, id).status === 'checkedIn')
    .map(({ id, points, opponents, byes }) => ({ id, points, opponents, byes }));
}

export function pair(tournament: Tournament, { round }: CommandOf<'pair'>, setting: CommandServices): Fact[] {
  const { rounds, settings, seed, redone } = tournament;
  const step = nextStep(tournament);
  insist(round > rounds.length, { code: 'alreadyPaired', params: { round } });
  insist(step?.do === 'pair' && step.round === round, { code: 'tooEarlyToPair', params: { round } });
  if (round === 1 && fieldOf(tournament).length < FEWEST_PLAYERS) return CANCELLED;
  const last = rounds.at(-1);
  if (last?.top !== undefined) {
    return [{ kind: 'paired', ...advanceBracket(last, (id) => entrantOf(tournament, id).status === 'checkedIn') }];
  }
  const { facts, order } = last ? { facts: [], order: tournament.order } : start(tournament, setting);
  const field = rankedField(tournament, order);
  if (step.top !== undefined)
    return [
      ...facts,
      {
        kind: 'paired',
        ...openBracket(
          field.map(({ id }) => id),
          step.top,
        ),
      },
    ];
  const isByLot = round === 1 ? !isSeeded(tournament) : settings.pairing === 'random';
  const lot = isByLot ? `${seed}/${round}/${redone}` : undefined;
  const matches = setting.pairSwiss({ field, lot }).map((players, index) => ({ table: index + 1, players }));
  return [...facts, { kind: 'paired', matches }];
}

export function unpair(tournament: Tournament, { round }: CommandOf<'unpair'>): Fact[] {
  const { begunAt, matches } = currentRound(tournament, round);
  insist(begunAt === undefined, 'roundBegun');
  const isPlayed = ({ entered: { outcome, games } }: Match): boolean =>
    games.length > 0 || (outcome?.kind === 'win' && outcome.how === 'played');
  insist(!matches.some(isPlayed), 'roundHasResults');
  const before = tournament.settings.format === 'constructed' ? 'registration' : 'building';
  return [{ kind: 'unpaired', stage: round === 1 ? before : 'running' }];
}

export function swap(tournament: Tournament, { round: number, entrants }: CommandOf<'swap'>): Fact[] {
  const round = currentRound(tournament, number);
  const [one, other] = entrants;
  const matches = entrants.flatMap((id) => matchOf(round, id) ?? []);
  insist(matches.length === 2 && matches[0] !== matches[1], 'swapSameTable');
  insist(
    matches.every(({ outcome, games }) => !outcome && games.length === 0),
    'swapHasResults',
  );
  insist(
    matches.every(({ code }) => !code),
    'swapGamesOpened',
  );
  const moved = (id: EntrantId): EntrantId => (id === one ? other : id === other ? one : id);
  return matches.map(({ table, players: [first, second] }): Fact => {
    return { kind: 'reseated', round: number, table, players: [moved(first), second === null ? null : moved(second)] };
  });
}

export function begin(tournament: Tournament, { round }: CommandOf<'begin'>, { now }: CommandServices): Fact[] {
  return currentRound(tournament, round).begunAt === undefined ? [{ kind: 'begun', at: now }] : [];
}

export function finish({ rounds }: Tournament): Fact[] {
  const round = rounds.at(-1);
  insist(round && isComplete(round), 'resultsMissing');
  return [{ kind: 'ended', stage: 'finished' }];
}
