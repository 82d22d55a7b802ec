// What a season keeps of a finished event. It is stored, and holds no points and no names, so that both can change.
import { championOf } from '../tournaments/champion.ts';
import { rankedEntrants } from '../tournaments/standings.ts';
import { type EntrantId, type Match, matchOutcomeOf, type Tournament } from '../tournaments/tournament.ts';

/** `won` is the event's champion. `absent` is someone who was paired and never sat down. */
export type Showing = 'won' | 'played' | 'absent' | 'disqualified';

/** A tuple, since a season reads tens of thousands. All but `cutWins` count Swiss matches, and a bye is no win. */
export type Performance = [
  showing: Showing,
  place: number,
  wins: number,
  draws: number,
  losses: number,
  byes: number,
  cutWins: number,
];

export interface NightResults {
  format: 1;
  /** By entrant. Null for one who was never in the field. */
  entrants: (Performance | null)[];
}

type Tally = Record<'wins' | 'draws' | 'losses' | 'byes' | 'cutWins' | 'sat' | 'missed', number>;

function addMatch(tally: Tally, id: EntrantId, match: Match, isCut: boolean): void {
  const outcome = matchOutcomeOf(match);
  if (!outcome) return;
  const isBye = match.players[1] === null;
  const hasWon = outcome.kind === 'win' && outcome.winner === id;
  // E3.3: both lose when both are absent.
  const wasAbsent = outcome.kind === 'bothLose' || (outcome.kind === 'win' && outcome.how === 'absence' && !hasWon);
  if (!isBye) tally[wasAbsent ? 'missed' : 'sat']++;
  if (isCut) tally.cutWins += Number(hasWon);
  else tally[isBye ? 'byes' : hasWon ? 'wins' : outcome.kind === 'draw' ? 'draws' : 'losses']++;
}

function showingOf({ sat, missed, byes, cutWins }: Tally): Showing {
  // A bye alone does not show that someone who missed their other matches was there.
  return sat > 0 || (missed === 0 && byes + cutWins > 0) ? 'played' : 'absent';
}

/** Undefined unless the event is finished. */
export function nightResults(tournament: Tournament): NightResults | undefined {
  if (tournament.stage !== 'finished') return undefined;
  const ranked = tournament.finalStandings ?? rankedEntrants(tournament);
  const tallies = new Map(
    ranked.map(({ id }): [EntrantId, Tally] => [
      id,
      { wins: 0, draws: 0, losses: 0, byes: 0, cutWins: 0, sat: 0, missed: 0 },
    ]),
  );
  for (const { top, matches } of tournament.rounds) {
    for (const match of matches) {
      for (const id of match.players.filter((each) => each !== null)) {
        const tally = tallies.get(id);
        if (tally) addMatch(tally, id, match, top !== undefined);
      }
    }
  }
  const champion = championOf(tournament);
  const entrants = tournament.entrants.map((): Performance | null => null);
  for (const [index, [id, tally]] of [...tallies].entries()) {
    const isOut = tournament.entrants[id]?.status === 'disqualified';
    const showing = isOut ? 'disqualified' : id === champion ? 'won' : showingOf(tally);
    entrants[id] = [showing, index + 1, tally.wins, tally.draws, tally.losses, tally.byes, tally.cutWins];
  }
  return { format: 1, entrants };
}
