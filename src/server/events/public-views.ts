// The lists that many people read. Each is built from allowed fields, like a game's view, and once for each change.
import { present } from '../../core/assert.ts';
import type {
  EventResults,
  MatchView,
  Named,
  PodView,
  RoundHeading,
  RoundView,
  StandingRow,
  StandingsView,
} from '../../protocol/events.ts';
import { championOf, reachedInCut, titleOf } from '../../tournaments/champion.ts';
import { usesPools } from '../../tournaments/decklists.ts';
import { stampOf } from '../../tournaments/results.ts';
import { isCompeting } from '../../tournaments/scouting.ts';
import { countedRounds, rankedEntrants, type Score, scoreOf } from '../../tournaments/standings.ts';
import {
  type EntrantId,
  entrantOf,
  type Match,
  matchOutcomeOf,
  type RankedEntrant,
  type Round,
  roleOf,
  roundName,
  type Tournament,
} from '../../tournaments/tournament.ts';
import { Packed } from '../base/packed.ts';
import type { ListChanges } from './changes.ts';
import type { Ledger } from './ledgers.ts';
import { markAt, seenUpTo } from './marks.ts';
import { remembered, rememberedByRound } from './remembered.ts';

const PUBLIC = { isPublic: true };

const named = (tournament: Tournament, id: EntrantId): Named => ({ id, name: entrantOf(tournament, id).name });

export const ranking = remembered(
  ({ changes }) => changes.standings.whole,
  ({ tournament }) => {
    const ranked = tournament.finalStandings ?? rankedEntrants(tournament);
    const ranks = new Map(ranked.map(({ id }, place) => [id, place + 1]));
    return { after: countedRounds(tournament).length, ranked, ranks, reached: reachedInCut(tournament) };
  },
);

function standingRows(ledger: Ledger, ranked: RankedEntrant[]): StandingRow[] {
  const { ranks, reached } = ranking(ledger);
  return ranked.map((standing) => {
    const { name, status } = entrantOf(ledger.tournament, standing.id);
    const top = reached.get(standing.id);
    return { rank: present(ranks.get(standing.id), 'rank'), name, status, ...standing, top };
  });
}

function standingsView(ledger: Ledger, ranked: RankedEntrant[]): StandingsView {
  const mark = markAt(ledger, ledger.changes.standings.latest);
  const title = ledger.tournament.stage === 'finished' ? titleOf(ledger.tournament) : undefined;
  return { mark, after: ranking(ledger).after, title, rows: standingRows(ledger, ranked) };
}

const wholeStandings = remembered(
  ({ changes }) => changes.standings.latest,
  (ledger) => new Packed(standingsView(ledger, ranking(ledger).ranked), PUBLIC),
);

/** Undefined where the whole list is the better answer: it is ready, and would not be much longer. */
function changedRows<Row, Key>(
  rows: Row[],
  changes: ListChanges<Key>,
  seen: number,
  keyOf: (row: Row) => Key,
): Row[] | undefined {
  if (seen < changes.whole) return undefined;
  const changed = rows.filter((row) => changes.hasChanged(keyOf(row), seen));
  return changed.length <= rows.length / 2 ? changed : undefined;
}

export function standingsSince(ledger: Ledger, since: string | undefined): Packed<StandingsView> {
  const changed = changedRows(
    ranking(ledger).ranked,
    ledger.changes.standings,
    seenUpTo(ledger, since),
    ({ id }) => id,
  );
  return changed ? new Packed({ ...standingsView(ledger, changed), isPartial: true }) : wholeStandings(ledger);
}

function headingOf({ settings }: Tournament, round: Round): RoundHeading {
  const { number, top, begunAt, matches, extraMinutes } = round;
  const isTimed = begunAt !== undefined && top === undefined && settings.play === 'paper';
  return {
    number,
    top,
    begunAt,
    endsAt: isTimed ? begunAt + (settings.roundMinutes + extraMinutes) * 60_000 : undefined,
    extraMinutes,
    tables: matches.length,
    open: matches.reduce((count, match) => count + Number(!matchOutcomeOf(match)), 0),
  };
}

export const headingIn = rememberedByRound(
  ({ changes }) => changes.matches.latest,
  ({ tournament }, round) => headingOf(tournament, round),
);

/** By entrant. The matches are the tournament's own, so their results are never stale. */
export const seatingIn = rememberedByRound(
  ({ changes }) => changes.seating,
  (_, { matches }) => {
    const seating = new Map<EntrantId | null, Match>();
    for (const match of matches) for (const id of match.players) seating.set(id, match);
    return seating;
  },
);

/** From the Swiss rounds before the one with this number. */
export function scoreBefore(ledger: Ledger, id: EntrantId, number: number): Score {
  const { rounds, settings } = ledger.tournament;
  const matches = rounds.map((round) =>
    round.number < number && !round.top ? seatingIn(ledger, round).get(id) : undefined,
  );
  return scoreOf(
    id,
    matches.filter((match) => match !== undefined),
    settings,
  );
}

const pointsBefore = rememberedByRound(
  ({ changes }) => changes.matches.whole,
  (): number[] => [],
);

/** What each kind of reader is told of a match beyond its result. A judge who plays could scout the online tables. */
const PRIVY = {
  anyone: () => ({}),
  playingJudge: ({ reports }: Match) => ({ reports }),
  insider: ({ reports, code }: Match) => ({ reports, code }),
};

type Audience = keyof typeof PRIVY;

export function matchView(ledger: Ledger, round: Round, match: Match, audience: Audience): MatchView {
  const { table, games, extraMinutes, awarded, byRuling } = match;
  const points = pointsBefore(ledger, round);
  const players = match.players
    .filter((id) => id !== null)
    .map((id) => {
      points[id] ??= scoreBefore(ledger, id, round.number).points;
      return { id, name: entrantOf(ledger.tournament, id).name, points: points[id] };
    });
  const outcome = matchOutcomeOf(match);
  const ruled = { ...(awarded.length > 0 && { awarded }), ...(byRuling && { byRuling }) };
  return { table, players, games, extraMinutes, outcome, ...ruled, stamp: stampOf(match), ...PRIVY[audience](match) };
}

function changesFor({ changes }: Ledger, audience: Audience): ListChanges<Match> {
  return audience === 'anyone' ? changes.matches : changes.deskMatches;
}

function roundView(ledger: Ledger, round: Round, matches: Match[], audience: Audience): RoundView {
  return {
    mark: markAt(ledger, changesFor(ledger, audience).latest, audience),
    ...headingIn(ledger, round),
    matches: matches.map((match) => matchView(ledger, round, match, audience)),
  };
}

const publicRound = rememberedByRound(
  ({ changes }) => changes.matches.latest,
  (ledger, round) => new Packed(roundView(ledger, round, round.matches, 'anyone'), PUBLIC),
);

function audienceOf(tournament: Tournament, playerId: string | undefined): Audience {
  if (!roleOf(tournament, playerId)) return 'anyone';
  return isCompeting(tournament, playerId) ? 'playingJudge' : 'insider';
}

export function roundSince(
  ledger: Ledger,
  round: Round,
  playerId: string | undefined,
  since: string | undefined,
): Packed<RoundView> {
  const audience = audienceOf(ledger.tournament, playerId);
  const seen = seenUpTo(ledger, since, audience);
  const changed = changedRows(round.matches, changesFor(ledger, audience), seen, (match) => match);
  if (changed) return new Packed({ ...roundView(ledger, round, changed, audience), isPartial: true });
  return audience === 'anyone'
    ? publicRound(ledger, round)
    : new Packed(roundView(ledger, round, round.matches, audience));
}

export const podViews = remembered(
  ({ changes }) => changes.seating,
  ({ tournament }): Packed<PodView[]> => {
    const pods = tournament.pods.map(({ seats }) => ({
      seats: seats.map((id) => named(tournament, id)),
      drafting: usesPools(tournament.settings) && seats.some((id) => !entrantOf(tournament, id).pool),
    }));
    return new Packed(pods, PUBLIC);
  },
);

function resultsOf(ledger: Ledger): EventResults {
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
  const winner = championOf(tournament);
  const champion = winner === undefined ? null : named(tournament, winner);
  const standings = standingRows(ledger, ranking(ledger).ranked);
  return { shinobiEvent: 1, settings, stage, champion, standings, rounds };
}

export const results = remembered(
  ({ log }) => log.length,
  (ledger) => new Packed(resultsOf(ledger), PUBLIC),
);
