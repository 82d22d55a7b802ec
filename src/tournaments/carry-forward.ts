import type { Fact } from './facts.ts';
import { insist } from './objections.ts';
import { type EntrantId, isCurrent, type Match, matchOf, type Round, type Tournament, winnerOf } from './tournament.ts';

/** In the cut, a new winner takes the old one's place in the next round, if nothing has been played there. */
export function carryForward(
  tournament: Tournament,
  round: Round,
  match: Match,
  winner: EntrantId | undefined,
): Fact[] {
  const next = tournament.rounds[round.number];
  const before = winnerOf(match);
  if (!next || round.top === undefined || winner === before) return [];
  const later = before === undefined ? undefined : matchOf(next, before);
  const isOpen = !later?.outcome || (later.byRuling && isCurrent(tournament, next));
  // A result that a no-show has set aside still names the old winner.
  const isBlank = later?.entered.games.length === 0 && !later.entered.outcome;
  const isUnplayed = next === tournament.rounds.at(-1) && isOpen && isBlank;
  insist(winner !== undefined && later && isUnplayed, 'nextRoundDepends');
  const [one, other] = later.players;
  const players: Match['players'] = one === before ? [winner, other] : [one, winner];
  return [{ kind: 'reseated', round: next.number, table: later.table, players }];
}
