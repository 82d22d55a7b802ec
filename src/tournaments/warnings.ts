// What the desk should be told, worked out from the event as it stands. A warning goes when its cause does.
import { bearsOn, keepsOut, rulingsOn } from './rulings.ts';
import { waitingIn } from './seats.ts';
import { countedRounds, swissStandings } from './standings.ts';
import {
  type Entrant,
  type EntrantId,
  entrantOf,
  fieldOf,
  matchOutcomeOf,
  type Round,
  type Tournament,
  winnerOf,
} from './tournament.ts';

export type Warning = { entrants: EntrantId[] } & (
  | { kind: 'notCheckedIn' | 'waiting' | 'stillConceded' | 'droppedWithMatch' | 'noShow' }
  /** Whoever has the `bye` could play one of them. */
  | { kind: 'noMatch'; bye?: EntrantId }
  /** They belong in the cut that has been paired, and those who are there `instead` do not. */
  | { kind: 'cutChanged'; instead: EntrantId[] }
);

const idsOf = (entrants: Pick<Entrant, 'id'>[]): EntrantId[] => entrants.map(({ id }) => id);

function seatedIn({ matches }: Pick<Round, 'matches'>): EntrantId[] {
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
  return { kind: 'noMatch', entrants: free, bye: bye?.players[0] };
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
  if (!first || first.number === 1) return [];
  const seated = new Set(seatedIn(first));
  const statusOf = (id: EntrantId): Entrant['status'] =>
    seated.has(id) ? 'checkedIn' : entrantOf(tournament, id).status;
  const ranked = swissStandings(order, countedRounds(tournament), settings, (id) => statusOf(id) === 'disqualified');
  const belonging = idsOf(ranked)
    .filter((id) => statusOf(id) === 'checkedIn')
    .slice(0, first.top);
  const instead = [...seated].filter((id) => !belonging.includes(id));
  return [{ kind: 'cutChanged', entrants: belonging.filter((id) => !seated.has(id)), instead }];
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
