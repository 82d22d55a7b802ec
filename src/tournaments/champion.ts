// Who has won an event. The first of the standings need not have.
import { rankedEntrants } from './standings.ts';
import {
  type EntrantId,
  entrantOf,
  matchOutcomeOf,
  planOf,
  type Round,
  type Tournament,
  winnerOf,
} from './tournament.ts';

export type NoChampion = 'noCut' | 'noFinal' | 'bothLost' | 'bye' | 'disqualified' | 'noWins';

export type Title = { champion: EntrantId; by: 'final' | 'swiss' } | { champion?: undefined; why: NoChampion };

function titleFromCut({ top, matches: [final] }: Round): Title {
  const outcome = top === 2 && final && matchOutcomeOf(final);
  if (!outcome) return { why: 'noFinal' };
  if (outcome.kind !== 'win') return { why: 'bothLost' };
  return final.players[1] === null ? { why: 'bye' } : { champion: outcome.winner, by: 'final' };
}

function titleFromSwiss(tournament: Tournament): Title {
  if (planOf(tournament).cut > 0) return { why: 'noCut' };
  const [first] = tournament.finalStandings ?? rankedEntrants(tournament);
  return first && first.wins > first.byes ? { champion: first.id, by: 'swiss' } : { why: 'noWins' };
}

/** As it would be if the event ended now. With a cut, only winning its final makes a champion. */
export function titleOf(tournament: Tournament): Title {
  const last = tournament.rounds.at(-1);
  const title = last?.top === undefined ? titleFromSwiss(tournament) : titleFromCut(last);
  const isOut = title.champion !== undefined && entrantOf(tournament, title.champion).status === 'disqualified';
  return isOut ? { why: 'disqualified' } : title;
}

export function championOf(tournament: Tournament): EntrantId | undefined {
  return tournament.stage === 'finished' ? titleOf(tournament).champion : undefined;
}

/** For each player of the cut, the `top` of the last round in which they earned a place. */
export function reachedInCut({ rounds }: Tournament): Map<EntrantId | null, number> {
  const reached = new Map<EntrantId | null, number>();
  for (const { top, matches } of rounds) {
    if (top === undefined) continue;
    for (const match of matches) {
      for (const id of match.players) reached.set(id, id === winnerOf(match) ? Math.max(2, top / 2) : top);
    }
  }
  return reached;
}
