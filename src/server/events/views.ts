// What each person is told of an event. Built from allowed fields, like a game's view.
import type {
  DeskEntrant,
  DeskView,
  EventResults,
  EventView,
  MatchView,
  Named,
  OwnEntrant,
  PodView,
  RoundHeading,
  RoundView,
  StandingsView,
} from '../../protocol/events.ts';
import { isLocked, usesPools } from '../../tournaments/decklists.ts';
import { nextStep, withoutDeck } from '../../tournaments/progress.ts';
import { stampOf } from '../../tournaments/results.ts';
import { isCompeting, listsOpenedBy } from '../../tournaments/scouting.ts';
import { countedRounds, rankedEntrants, scoresOf } from '../../tournaments/standings.ts';
import {
  type Decklist,
  type Entrant,
  type EntrantId,
  entrantFor,
  entrantOf,
  fieldOf,
  type Match,
  matchOutcomeOf,
  planOf,
  type Round,
  roleOf,
  roundName,
  type Tournament,
} from '../../tournaments/tournament.ts';
import type { Ledger } from './ledgers.ts';

const named = (tournament: Tournament, id: EntrantId): Named => ({ id, name: entrantOf(tournament, id).name });

/** Worked out again only when something that bears on it has happened, since every phone in the hall asks. */
function perRevision<T>(work: (tournament: Tournament) => T): (ledger: Ledger) => T {
  const remembered = new WeakMap<Ledger, { revision: number; value: T }>();
  return (ledger) => {
    const { tournament, revision } = ledger;
    const known = remembered.get(ledger);
    if (known?.revision === revision) return known.value;
    const value = work(tournament);
    remembered.set(ledger, { revision, value });
    return value;
  };
}

const rankings = perRevision((tournament): { view: StandingsView; ranks: Map<EntrantId, number> } => {
  const rows = (tournament.finalStandings ?? rankedEntrants(tournament)).map((standing, place) => {
    const { name, status } = entrantOf(tournament, standing.id);
    return { rank: place + 1, name, status, ...standing };
  });
  const view = { after: countedRounds(tournament).length, rows };
  return { view, ranks: new Map(rows.map(({ id, rank }) => [id, rank])) };
});

/** For each round, every entrant's match. The matches are the tournament's own, so their results are never stale. */
const seatings = perRevision(({ rounds }) =>
  rounds.map(({ matches }) => new Map(matches.flatMap((match) => match.players.map((id) => [id, match] as const)))),
);

export function standingsView(ledger: Ledger): StandingsView {
  return rankings(ledger).view;
}

function headingOf({ settings }: Tournament, round: Round): RoundHeading {
  const { number, top, begunAt, matches } = round;
  const isTimed = begunAt !== undefined && top === undefined && settings.play === 'paper';
  return {
    number,
    top,
    begunAt,
    endsAt: isTimed ? begunAt + settings.roundMinutes * 60_000 : undefined,
    extraMinutes: matches.reduce(
      (least, { extraMinutes }) => Math.min(least, extraMinutes),
      matches[0]?.extraMinutes ?? 0,
    ),
    tables: matches.length,
    open: matches.reduce((count, match) => count + Number(!matchOutcomeOf(match)), 0),
  };
}

function swissBefore({ rounds }: Tournament, number: number): Round[] {
  return rounds.slice(0, number - 1).filter(({ top }) => top === undefined);
}

function matchView(
  tournament: Tournament,
  match: Match,
  pointsOf: (id: EntrantId) => number,
  isPrivy: boolean,
): MatchView {
  const { table, games, extraMinutes, reports, code } = match;
  const players = match.players.flatMap((id) =>
    id === null ? [] : { ...named(tournament, id), points: pointsOf(id) },
  );
  return {
    table,
    players,
    games,
    extraMinutes,
    outcome: matchOutcomeOf(match),
    stamp: stampOf(match),
    ...(isPrivy && { reports, code }),
  };
}

export function roundView(tournament: Tournament, round: Round, playerId: string | undefined): RoundView {
  const scores = scoresOf(tournament.order, swissBefore(tournament, round.number), tournament.settings);
  const own = entrantFor(tournament, playerId);
  const seesAll = roleOf(tournament, playerId) !== undefined;
  // A judge who plays could scout the other tables.
  const couldScout = isCompeting(tournament, playerId);
  const matches = round.matches.map((match): MatchView => {
    const isOwn = own !== undefined && match.players.includes(own.id);
    const view = matchView(tournament, match, (id) => scores.get(id)?.points ?? 0, seesAll || isOwn);
    return isOwn || !couldScout ? view : { ...view, code: undefined };
  });
  return { ...headingOf(tournament, round), matches };
}

function ownEntrant(ledger: Ledger, entrant: Entrant): OwnEntrant {
  const { tournament } = ledger;
  const { rounds, settings, pods, penalties, calls } = tournament;
  const { id, name, status, decklist, pool } = entrant;
  const seated = seatings(ledger);
  const matchIn = ({ number }: Round, who: EntrantId): Match | undefined => seated[number - 1]?.get(who);
  const scoreBefore = (who: EntrantId, number: number): OwnEntrant['score'] => {
    const played = swissBefore(tournament, number).map((round) => ({
      ...round,
      matches: [matchIn(round, who) ?? []].flat(),
    }));
    const { points = 0, wins = 0, losses = 0, draws = 0 } = scoresOf([who], played, settings).get(who) ?? {};
    return { points, wins, losses, draws };
  };
  const matches = rounds.map((round) => {
    const match = matchIn(round, id);
    return match ? matchView(tournament, match, (who) => scoreBefore(who, round.number).points, true) : null;
  });
  const number = pods.findIndex(({ seats }) => seats.includes(id));
  const pod = pods[number];
  const { view, ranks } = rankings(ledger);
  return {
    id,
    name,
    status,
    decklist,
    decklistReaders: tournament.openedLists.flatMap(({ entrant, judge }) => (entrant === id ? judge.name : [])),
    decklistLocked: isLocked(tournament, entrant),
    pool,
    pod: pod && { number: number + 1, seat: pod.seats.indexOf(id) + 1, code: pool ? undefined : pod.code },
    score: scoreBefore(id, rounds.length + 1),
    rank: view.after > 0 ? ranks.get(id) : undefined,
    matches,
    penalties: penalties.filter((penalty) => penalty.entrant === id),
    hasCalledJudge: calls.some(({ by }) => by === id),
  };
}

export function eventView(ledger: Ledger, playerId: string | undefined, now: number): EventView {
  const { code, tournament, log } = ledger;
  const { settings, stage, organiser, entrants, rounds } = tournament;
  const own = entrantFor(tournament, playerId);
  return {
    code,
    seq: log.length,
    revision: ledger.revision,
    now,
    settings,
    stage,
    organiser: organiser.name,
    entered: entrants.filter(({ status }) => status !== 'removed').length,
    checkedIn: fieldOf(tournament).length,
    plan: planOf(tournament),
    rounds: rounds.map((round) => headingOf(tournament, round)),
    next: nextStep(tournament),
    role: roleOf(tournament, playerId),
    you: own && ownEntrant(ledger, own),
  };
}

export function podViews(tournament: Tournament): PodView[] {
  return tournament.pods.map(({ seats }) => ({
    seats: seats.map((id) => named(tournament, id)),
    drafting: usesPools(tournament.settings) && seats.some((id) => !entrantOf(tournament, id).pool),
  }));
}

export function resultsOf(ledger: Ledger): EventResults {
  const { tournament } = ledger;
  const rounds = tournament.rounds.map((round) => ({
    number: round.number,
    name: roundName(round),
    top: round.top,
    matches: round.matches.map((match) => ({
      table: match.table,
      players: match.players.flatMap((id) => (id === null ? [] : named(tournament, id))),
      games: match.games,
      outcome: matchOutcomeOf(match),
    })),
  }));
  const { settings, stage } = tournament;
  return { shinobiEvent: 1, settings, stage, standings: standingsView(ledger).rows, rounds };
}

function decklistStatus(decklist: Decklist | undefined): DeskEntrant['decklist'] {
  if (!decklist) return 'none';
  if (decklist.problems.length > 0) return decklist.override === undefined ? 'problems' : 'overridden';
  return decklist.warnings.length > 0 ? 'warnings' : 'legal';
}

export function deskView(tournament: Tournament, playerId: string, noShows: DeskView['noShows']): DeskView {
  const { seed, checklist, calls, penalties, proxies, judges, rounds } = tournament;
  const entrants = tournament.entrants
    .filter(({ status }) => status !== 'removed')
    .map(({ id, name, status, bot, key, owedLosses, playerId: holder, decklist }) => {
      return {
        id,
        name,
        status,
        bot,
        key,
        owedLosses,
        hasPhone: holder !== undefined,
        decklist: decklistStatus(decklist),
      };
    });
  return {
    seed,
    checklist,
    entrants,
    withoutDeck: rounds.length > 0 ? [] : withoutDeck(tournament).map(({ id }) => id),
    openedLists: listsOpenedBy(tournament, playerId),
    noShows,
    calls,
    penalties,
    proxies,
    judges,
    judgeKey: roleOf(tournament, playerId) === 'organiser' ? tournament.judgeKey : undefined,
  };
}
