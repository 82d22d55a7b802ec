// A match for someone who came after the round was paired.
import type { CommandOf } from './commands.ts';
import type { Fact } from './facts.ts';
import { currentRound, insist, namedEntrant } from './objections.ts';
import { matchOf, type Tournament } from './tournament.ts';

/** The opponent gives up their bye, or has no match either. */
export function seatLate(tournament: Tournament, { round: number, entrants }: CommandOf<'seatLate'>): Fact[] {
  const round = currentRound(tournament, number);
  insist(round.top === undefined, 'cutPaired');
  const [late, opponent] = entrants;
  insist(late !== opponent, 'needsOpponent');
  for (const id of entrants) {
    const { name, status } = namedEntrant(tournament, id);
    const match = matchOf(round, id);
    insist(status === 'checkedIn', { code: 'notCheckedIn', params: { name } });
    insist(!match || (id === opponent && match.players[1] === null), { code: 'hasMatch', params: { name } });
  }
  const bye = matchOf(round, opponent);
  return bye
    ? [{ kind: 'reseated', round: number, table: bye.table, players: [opponent, late] }]
    : [{ kind: 'tableAdded', round: number, table: round.matches.length + 1, players: entrants }];
}
