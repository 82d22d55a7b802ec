import { carryForward } from './carry-forward.ts';
import type { CommandOf } from './commands.ts';
import { type Fact, type MatchPlace, matchAt } from './facts.ts';
import { type How, resultOf, rulingsAt, winnerByGames } from './match-result.ts';
import { type CommandContext, currentRound, insist, permit } from './objections.ts';
import { bearsOn, type Given, type PlayerRuling } from './rulings.ts';
import {
  type Entered,
  type EntrantId,
  entrantOf,
  isCurrent,
  type Match,
  type MatchOutcome,
  type Round,
  type Tournament,
  winnerOf,
} from './tournament.ts';
import { withdrawn } from './withdrawals.ts';

function verdictIn(outcome: MatchOutcome | undefined): string {
  return `${outcome?.kind ?? ''}/${outcome?.kind === 'win' ? outcome.winner : ''}`;
}

/** Changes whenever the players or the result do. */
export function stampOf({ players, games, outcome }: Match): string {
  return `${players}/${games}/${verdictIn(outcome)}`;
}

/** It names an outcome only if that holds without the game losses, since those can be withdrawn. */
function entering(round: Round, { served }: Match, games: EntrantId[], how: How, ending?: MatchOutcome): Entered {
  const winner = winnerByGames(round, games);
  const outcome = ending ?? (winner === undefined ? undefined : { kind: 'win', winner, how });
  const last = Math.max(0, games.length - 1);
  const losses = served.map(({ ruling, after }) => ({ ruling, after: ending ? after : Math.min(after, last) }));
  return { games, outcome, ...(losses.length > 0 && (games.length > 0 || outcome) && { losses }) };
}

/** Adds games that were played, as far as the match has room for them. */
export function gamesWon(round: Round, match: Match, winners: EntrantId[], how: How = 'played'): Fact {
  const fits = (_: EntrantId, count: number): boolean =>
    winnerByGames(round, [...match.games, ...winners.slice(0, count)]) === undefined;
  const games = [...match.entered.games, ...winners.filter(fits)];
  return { kind: 'result', round: round.number, table: match.table, ...entering(round, match, games, how) };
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

function noShowsAt(tournament: Tournament, round: Round, match: Match): Given<PlayerRuling>[] {
  return rulingsAt(tournament, match).filter((ruling) => ruling.kind === 'noShow' && bearsOn(ruling, round.number));
}

/** The desk gives every game, so the awarded ones must be among them. */
function withoutAwarded(match: Match, games: EntrantId[]): EntrantId[] {
  const played = [...games];
  for (const winner of match.games.filter((_, game) => match.awarded.includes(game))) {
    insist(played.includes(winner), 'gameLossStands');
    played.splice(played.indexOf(winner), 1);
  }
  return played;
}

function enteredAtDesk(round: Round, match: Match, { games, outcome }: CommandOf<'result'>): Entered {
  insist(winnerByGames(round, games.slice(0, -1)) === undefined, 'tooManyGames');
  const named = outcome?.kind === 'win' ? [...games, outcome.winner] : games;
  insist(
    named.every((id) => match.players.includes(id)),
    'winnerNotInMatch',
  );
  insist(outcome?.kind !== 'draw' || round.top === undefined, 'noDrawInCut');
  const played = games.length > 0 ? withoutAwarded(match, games) : [];
  const all = games.length > 0 ? games : match.games.filter((_, game) => match.awarded.includes(game));
  const winner = winnerByGames(round, all);
  if (!outcome || winner === undefined) return entering(round, match, played, 'played', outcome);
  insist(outcome.kind === 'win' && outcome.winner === winner, games.length > 0 ? 'gamesDisagree' : 'gameLossStands');
  return entering(round, match, played, outcome.how);
}

/** Whoever does not lose by the new result was there after all, so their no-show is withdrawn. */
export function enterResult(tournament: Tournament, command: CommandOf<'result'>): Fact[] {
  const match = playedAt(tournament, command);
  const round = tournament.rounds[command.round - 1] as Round;
  const isSeen = command.was === stampOf(match);
  // A game loss that the desk has yet to see is news to them, not their mistake.
  insist(isSeen || match.awarded.length === 0, 'matchChanged');
  const entered = enteredAtDesk(round, match, command);
  const rulings = rulingsAt(tournament, match);
  const played = resultOf(round, { ...match, entered }, rulings);
  const loses = (id: EntrantId): boolean =>
    !played.byRuling &&
    (played.outcome?.kind === 'win' ? played.outcome.winner !== id : played.outcome?.kind === 'bothLose');
  const came = noShowsAt(tournament, round, match).filter(
    ({ entrant }) => !loses(entrant) && !entrantOf(tournament, entrant).isDeleted,
  );
  const standing = rulings.filter((ruling) => !came.includes(ruling));
  const after: Match = { ...match, ...resultOf(round, { ...match, entered }, standing) };
  const isSame = stampOf(after) === stampOf(match) && after.byRuling === match.byRuling;
  if (isSame && match.reports.length === 0 && came.length === 0) {
    insist(!match.byRuling || command.games.length > 0 || command.outcome, 'rulingDecides');
    return [];
  }
  insist(isSeen, 'matchChanged');
  insist(after.outcome || isCurrent(tournament, round), 'cannotClearEarlier');
  const place = { round: round.number, table: match.table };
  const result: Fact = { kind: 'result', ...place, ...entered, byDesk: true, ...(match.outcome && { corrects: true }) };
  const withdrawals = came.map(withdrawn);
  return [
    // A current match must not reopen in between. In a past one, E13.6 goes back to what the result leaves.
    ...(isCurrent(tournament, round) ? [result, ...withdrawals] : [...withdrawals, result]),
    ...carryForward(tournament, round, match, winnerOf(after)),
  ];
}

/** While it stands, it sets aside any result that was entered. It drops nobody: the desk can see who is in the room. */
export function markAbsent(tournament: Tournament, command: CommandOf<'noShow'>): Fact[] {
  const { entrant, was } = command;
  const match = playedAt(tournament, command);
  const round = tournament.rounds[command.round - 1] as Round;
  insist(match.players.includes(entrant), 'absentNotInMatch');
  if (noShowsAt(tournament, round, match).some((ruling) => ruling.entrant === entrant)) return [];
  insist(!match.outcome || match.byRuling || was === stampOf(match), 'matchChanged');
  const ruling = { kind: 'noShow', entrant, round: round.number } as const;
  const rulings = [...rulingsAt(tournament, match), { ...ruling, id: tournament.rulings.length, from: round.number }];
  const { outcome } = resultOf(round, match, rulings);
  return [{ kind: 'ruled', ruling }, ...carryForward(tournament, round, match, winnerOf({ ...match, outcome }))];
}
