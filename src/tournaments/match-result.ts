// The one place where a match's games and outcome are worked out. Stored events are read through it, so what it
// makes of a set of facts must never change. See E13 in docs/event-rules.md.
import { bearsOn, type Given, type PlayerRuling, rulingsOn } from './rulings.ts';
import {
  type Entered,
  type EntrantId,
  type Match,
  type MatchOutcome,
  type MatchResult,
  type Round,
  type Tournament,
  winsNeeded,
} from './tournament.ts';

export type How = Extract<MatchOutcome, { kind: 'win' }>['how'];

type Pair = [EntrantId, EntrantId];
type Games = Pick<MatchResult, 'games' | 'awarded' | 'served'>;

export function winnerByGames(round: Round, games: EntrantId[]): EntrantId | undefined {
  return games.find((id) => games.filter((each) => each === id).length >= winsNeeded(round));
}

/** The games played, with these game losses among them. Opposite ones cancel, and the match ends once it is won. */
function gamesWith(round: Round, pair: Pair, entered: Entered, losses: Given<PlayerRuling>[]): Games {
  const [ones = [], others = []] = pair.map((id) => losses.filter(({ entrant }) => entrant === id));
  const cancelled = Math.min(ones.length, others.length);
  const [left, winner] = ones.length > cancelled ? [ones, pair[1]] : [others, pair[0]];
  const placed = ({ id }: Given) =>
    entered.losses?.find(({ ruling }) => ruling === id) ?? { ruling: id, after: entered.games.length };
  const served = [ones, others].flatMap((side) => side.slice(0, cancelled)).map(placed);
  const all = [
    ...left.slice(cancelled).map((ruling) => ({ winner, at: placed(ruling).after, loss: placed(ruling) })),
    ...entered.games.map((won, at) => ({ winner: won, at, loss: undefined })),
  ];
  const [games, awarded]: [EntrantId[], number[]] = [[], []];
  for (const game of all.sort((one, other) => one.at - other.at)) {
    if (winnerByGames(round, games) !== undefined) break;
    if (game.loss) {
      awarded.push(games.length);
      served.push(game.loss);
    }
    games.push(game.winner);
  }
  return { games, awarded, served };
}

/** Those that cancel are served first, and award no game. */
export function isCancelledIn({ served, awarded }: Games, { id }: Given): boolean {
  return served.slice(0, served.length - awarded.length).some(({ ruling }) => ruling === id);
}

function outcomeByGames(round: Round, { games, awarded }: Games): MatchOutcome | undefined {
  const winner = winnerByGames(round, games);
  const how = awarded.includes(games.length - 1) ? 'penalty' : 'played';
  return winner === undefined ? undefined : { kind: 'win', winner, how };
}

/** E3.3. */
function forfeited(pair: Pair, causes: Given<PlayerRuling>[], how: How): MatchOutcome | undefined {
  if (causes.length === 0) return undefined;
  const winner = pair.find((id) => causes.every(({ entrant }) => entrant !== id));
  return winner === undefined ? { kind: 'bothLose' } : { kind: 'win', winner, how };
}

/** `rulings` are those that stand against its players. Their order changes nothing. */
export function resultOf(
  round: Round,
  { players: [one, other], entered }: Pick<Match, 'players' | 'entered'>,
  rulings: Given<PlayerRuling>[],
): MatchResult {
  if (other === null) return { games: [], awarded: [], served: [], outcome: undefined, byRuling: false };
  const pair: Pair = [one, other];
  const ruled = (...kinds: PlayerRuling['kind'][]) =>
    rulings.filter((ruling) => kinds.includes(ruling.kind) && bearsOn(ruling, round.number));
  const losses = round.begunAt === undefined ? [] : ruled('gameLoss');

  const earlier = losses.filter(({ id }) => entered.losses?.some(({ ruling }) => ruling === id));
  const played = gamesWith(round, pair, entered, earlier);
  const won = outcomeByGames(round, played);
  const agrees =
    !won || (won.kind === 'win' && entered.outcome?.kind === 'win' && won.winner === entered.outcome.winner);
  const playedOut = agrees ? entered.outcome : won;
  const isSetAside = ruled('noShow').some(({ id }) => id >= (entered.before ?? Number.POSITIVE_INFINITY));
  if (playedOut && !isSetAside) return { ...played, outcome: playedOut, byRuling: false };

  const how = ruled('disqualification').length > 0 ? 'penalty' : 'absence';
  const barred = forfeited(pair, ruled('noShow', 'disqualification'), how);
  const kept = playedOut ? gamesWith(round, pair, { ...entered, games: [] }, earlier) : played;
  if (barred) return { ...kept, outcome: barred, byRuling: true };

  const all = gamesWith(round, pair, entered, losses);
  const outcome = outcomeByGames(round, all) ?? forfeited(pair, ruled('drop'), 'concession');
  return { ...all, outcome, byRuling: outcome !== undefined };
}

export function rulingsAt(tournament: Tournament, { players }: Pick<Match, 'players'>): Given<PlayerRuling>[] {
  return players.flatMap((id) => rulingsOn(tournament, id));
}
