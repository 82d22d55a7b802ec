// What the desk should be told, worked out from the event as it stands. A warning goes when its cause does.
import { openBracket } from './bracket.ts';
import { bearsOn, keepsOut, rulingsOn } from './rulings.ts';
import { waitingIn } from './seats.ts';
import { countedRounds, swissStandings } from './standings.ts';
import {
  type Entrant,
  type EntrantId,
  entrantOf,
  fieldOf,
  isCurrent,
  type Match,
  matchOf,
  matchOutcomeOf,
  type Round,
  type Tournament,
  winnerOf,
} from './tournament.ts';

export type Warning = { entrants: EntrantId[] } & (
  | { kind: 'notCheckedIn' | 'waiting' | 'stillConceded' | 'droppedWithMatch' | 'noShow' }
  /** Whoever has the `bye` could play one of them. Each of the `rematches` is two of these who have met before. */
  | { kind: 'noMatch'; bye?: EntrantId; rematches?: EntrantId[][] }
  /** They belong in the cut, but their Swiss rank gives them another table. */
  | { kind: 'cutMisseeded' }
  /** They belong in the cut that has been paired, and those who are there `instead` do not. */
  | { kind: 'cutChanged'; instead: EntrantId[] }
);

const idsOf = (entrants: Pick<Entrant, 'id'>[]): EntrantId[] => entrants.map(({ id }) => id);

function seatedIn({ matches }: { matches: Pick<Match, 'players'>[] }): EntrantId[] {
  return matches.flatMap(({ players }) => players.filter((id) => id !== null));
}

/** Their no-show, if that is what keeps them from being paired. */
export function droppingNoShow(
  tournament: Tournament,
  { id, status }: Entrant,
): { id: number; round: number } | undefined {
  if (status !== 'dropped') return undefined;
  return rulingsOn(tournament, id).find((ruling) => ruling.kind === 'noShow' && keepsOut(ruling));
}

function withoutMatch(tournament: Tournament, round: Round): Warning {
  const seated = new Set(seatedIn(round));
  const free = idsOf(fieldOf(tournament)).filter((id) => !seated.has(id));
  if (round.top !== undefined) {
    const before = tournament.rounds.at(-2);
    const through = before?.top === undefined ? [] : before.matches.map(winnerOf);
    return { kind: 'noMatch', entrants: free.filter((id) => through.includes(id)) };
  }
  const bye = round.matches.find(
    ({ players: [one, other] }) => other === null && entrantOf(tournament, one).status === 'checkedIn',
  );
  const available = new Set<EntrantId | null>([...free, ...(bye ? [bye.players[0]] : [])]);
  const met = tournament.rounds.flatMap(({ matches }) =>
    matches.filter(({ players }) => players.every((id) => available.has(id))),
  );
  const rematches = met.map((match) => seatedIn({ matches: [match] }));
  return { kind: 'noMatch', entrants: free, bye: bye?.players[0], ...(met.length > 0 && { rematches }) };
}

function ofRound(tournament: Tournament, round: Round): Warning[] {
  const statusOf = (id: EntrantId): Entrant['status'] => entrantOf(tournament, id).status;
  const hasLeft = (id: EntrantId): boolean =>
    rulingsOn(tournament, id).some(
      (ruling) =>
        bearsOn(ruling, round.number) && (ruling.kind === 'drop' || (ruling.kind === 'noShow' && ruling.drops)),
    );
  const forfeited = seatedIn({ matches: round.matches.filter(({ byRuling }) => byRuling) });
  const playing = seatedIn({ matches: round.matches.filter((match) => !matchOutcomeOf(match)) });
  const absent = tournament.entrants.filter((entrant) => droppingNoShow(tournament, entrant)?.round === round.number);
  return [
    withoutMatch(tournament, round),
    { kind: 'stillConceded', entrants: forfeited.filter((id) => statusOf(id) === 'checkedIn' && hasLeft(id)) },
    { kind: 'droppedWithMatch', entrants: playing.filter((id) => statusOf(id) === 'dropped') },
    { kind: 'noShow', entrants: idsOf(absent) },
  ];
}

/** E7.9. To leave the cut once it is paired, or be put out of it, gives nobody else a place. */
function ofCut(tournament: Tournament): Warning[] {
  const { rounds, order, settings } = tournament;
  const first = rounds.find(({ top }) => top !== undefined);
  if (first?.top === undefined || first.number === 1) return [];
  const seated = new Set(seatedIn(first));
  const statusOf = (id: EntrantId): Entrant['status'] =>
    seated.has(id) ? 'checkedIn' : entrantOf(tournament, id).status;
  const ranked = swissStandings(order, countedRounds(tournament), settings, (id) => statusOf(id) === 'disqualified');
  const belonging = idsOf(ranked)
    .filter((id) => statusOf(id) === 'checkedIn')
    .slice(0, first.top);
  const instead = [...seated].filter((id) => !belonging.includes(id));
  const missing = belonging.filter((id) => !seated.has(id));
  if (missing.length > 0) return [{ kind: 'cutChanged', entrants: missing, instead }];
  // Once it has begun there is no remedy, and the desk may have swapped them on purpose.
  if (first.begunAt !== undefined || !isCurrent(tournament, first)) return [];
  const misseeded = openBracket(belonging, first.top).matches.flatMap((due) =>
    seatedIn({ matches: [due] }).filter((id) => matchOf(first, id)?.table !== due.table),
  );
  return [{ kind: 'cutMisseeded', entrants: misseeded }];
}

export function warningsOf(tournament: Tournament): Warning[] {
  const { stage, rounds, entrants } = tournament;
  const round = rounds.at(-1);
  if (stage === 'cancelled') return [];
  const takesEntries = stage !== 'finished' && round?.top === undefined;
  const unchecked = takesEntries ? entrants.filter(({ status }) => status === 'registered') : [];
  const all: Warning[] = [
    ...ofCut(tournament),
    ...(round && stage === 'running' ? ofRound(tournament, round) : []),
    { kind: 'notCheckedIn', entrants: idsOf(unchecked) },
    // Until the start, free seats go to them by themselves.
    { kind: 'waiting', entrants: takesEntries && stage !== 'registration' ? idsOf(waitingIn(tournament)) : [] },
  ];
  return all.filter((warning) => warning.entrants.length > 0);
}
