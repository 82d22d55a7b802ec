import type { CommandOf } from './commands.ts';
import { type Fact, type MatchPlace, matchAt } from './facts.ts';
import { type CommandContext, currentRound, insist, permit } from './objections.ts';
import {
  type EntrantId,
  type Match,
  type MatchOutcome,
  matchOf,
  matchOutcomeOf,
  opponentIn,
  type Round,
  type Tournament,
  winnerOf,
  winsNeeded,
} from './tournament.ts';

export type How = Extract<MatchOutcome, { kind: 'win' }>['how'];

/** Changes whenever the players or the result do. */
export function stampOf({ players, games, outcome }: Match): string {
  return `${players}/${games}/${outcome?.kind ?? ''}/${outcome?.kind === 'win' ? outcome.winner : ''}`;
}

function decidedBy(round: Round, games: EntrantId[], how: How): MatchOutcome | undefined {
  const winner = games.find((id) => games.filter((each) => each === id).length >= winsNeeded(round));
  return winner === undefined ? undefined : { kind: 'win', winner, how };
}

export function gamesWon(round: Round, { table, games }: Match, winners: EntrantId[], how: How = 'played'): Fact {
  const all = [...games];
  for (const winner of winners) if (!decidedBy(round, all, how)) all.push(winner);
  return { kind: 'result', round: round.number, table, games: all, outcome: decidedBy(round, all, how) };
}

/** The match that this entrant still has to finish. */
export function openMatchOf(
  { stage, rounds }: Tournament,
  id: EntrantId,
): { round: Round; match: Match; opponent: EntrantId } | undefined {
  const round = stage === 'running' ? rounds.at(-1) : undefined;
  const match = matchOf(round, id);
  const opponent = match && !match.outcome ? opponentIn(match, id) : null;
  return round && match && opponent !== null ? { round, match, opponent } : undefined;
}

/** E3.3. `leaving` are those who go at the same moment. */
export function forfeit(tournament: Tournament, id: EntrantId, how: How, leaving: EntrantId[] = []): Fact[] {
  const open = openMatchOf(tournament, id);
  if (!open) return [];
  const { round, match, opponent } = open;
  const outcome: MatchOutcome = leaving.includes(opponent)
    ? { kind: 'bothLose' }
    : { kind: 'win', winner: opponent, how };
  return [{ kind: 'result', round: round.number, table: match.table, games: match.games, outcome }];
}

function playedAt(tournament: Tournament, place: MatchPlace): Match {
  const match = matchAt(tournament, place);
  insist(match && match.players[1] !== null, {
    code: 'noSuchMatch',
    params: { round: place.round, table: place.table },
  });
  return match;
}

export function report(tournament: Tournament, command: CommandOf<'report'>, { own }: CommandContext): Fact[] {
  const { table, game, winner } = command;
  const round = currentRound(tournament, command.round);
  const match = playedAt(tournament, command);
  permit(own && match.players.includes(own.id), 'notYourMatch');
  insist(tournament.settings.play === 'paper', 'reportedOnline');
  insist(round.begunAt !== undefined, 'roundNotBegun');
  insist(match.players.includes(winner), 'winnerNotInMatch');
  if (match.games[game - 1] === winner) return [];
  insist(!match.outcome && game === match.games.length + 1, 'resultIsIn');
  const isConfirmed = match.reports.some((said) => said.by !== own.id && said.winner === winner);
  if (isConfirmed) return [gamesWon(round, match, [winner])];
  return [{ kind: 'reported', round: round.number, table, by: own.id, winner }];
}

/** In the cut, a new winner takes the old one's place in the next round, if nothing has been played there. */
function carryForward({ rounds }: Tournament, round: Round, match: Match, winner: EntrantId | undefined): Fact[] {
  const next = rounds[round.number];
  const before = winnerOf(match);
  if (!next || round.top === undefined || winner === before) return [];
  const later = before === undefined ? undefined : matchOf(next, before);
  const isUnplayed = later && next === rounds.at(-1) && !later.outcome && later.games.length === 0;
  insist(winner !== undefined && later && isUnplayed, 'nextRoundDepends');
  const [one, other] = later.players;
  const players: Match['players'] = one === before ? [winner, other] : [one, winner];
  return [{ kind: 'reseated', round: next.number, table: later.table, players }];
}

export function enterResult(tournament: Tournament, command: CommandOf<'result'>): Fact[] {
  const { table, games } = command;
  const match = playedAt(tournament, command);
  const round = tournament.rounds[command.round - 1] as Round;
  const played = gamesWon(round, { ...match, games: [] }, games);
  insist(played.kind === 'result' && played.games.length === games.length, 'tooManyGames');
  const outcome = command.outcome ?? played.outcome;
  const named = outcome?.kind === 'win' ? [...games, outcome.winner] : games;
  const result: Match = { ...match, games, outcome };
  if (stampOf(result) === stampOf(match) && match.reports.length === 0) return [];
  insist(command.was === stampOf(match), 'matchChanged');
  insist(
    named.every((id) => match.players.includes(id)),
    'winnerNotInMatch',
  );
  insist(!played.outcome || winnerOf({ ...match, outcome: played.outcome }) === winnerOf(result), 'gamesDisagree');
  insist(outcome?.kind !== 'draw' || round.top === undefined, 'noDrawInCut');
  const isCurrent = tournament.stage === 'running' && round === tournament.rounds.at(-1);
  insist(outcome || isCurrent, 'cannotClearEarlier');
  const corrects = matchOutcomeOf(match) && { corrects: true as const };
  // An online match that is to be played again needs a new table.
  const replayed: Fact[] =
    corrects && !outcome && match.code
      ? [{ kind: 'reseated', round: round.number, table, players: match.players }]
      : [];
  return [
    { kind: 'result', round: round.number, table, games, outcome, ...corrects },
    ...replayed,
    ...carryForward(tournament, round, match, winnerOf(result)),
  ];
}
