// What follows for an event when someone's account is deleted.

import type { Fact } from './facts.ts';
import { withFinalStandings } from './final-standings.ts';
import { nextStep } from './progress.ts';
import { leave } from './registration.ts';
import { withSeatsFilled } from './seats.ts';
import { entrantFor, type Official, roleOf, type Tournament } from './tournament.ts';

interface Departure {
  /** Under the name that they are known by from now on. */
  who: Official;
  /** The judges who could still sign in, longest-serving first. */
  judges: Official[];
  newKey(): string;
}

/** With no judge to take it over, nobody could ever finish or cancel it. Only an event that is played out has a winner. */
function handOver(tournament: Tournament, { judges, newKey }: Departure): Fact[] {
  const successor = judges.find(({ playerId }) => !entrantFor(tournament, playerId)) ?? judges[0];
  if (successor) return [{ kind: 'handedOver', organiser: successor, judgeKey: newKey() }];
  const step = nextStep(tournament);
  return step ? [{ kind: 'ended', stage: step.do === 'finish' ? 'finished' : 'cancelled' }] : [];
}

export function depart(tournament: Tournament, departure: Departure): Fact[] {
  const { who, newKey } = departure;
  const role = roleOf(tournament, who.playerId);
  const facts: Fact[] = tournament.entrants.flatMap(({ id, playerId }) =>
    playerId === who.playerId ? [{ kind: 'accountDeleted', entrant: id }] : [],
  );
  if (role === 'judge') facts.push({ kind: 'judgeRemoved', judge: who, judgeKey: newKey() });
  if (role === 'organiser') facts.push(...handOver(tournament, departure));
  const entry = entrantFor(tournament, who.playerId);
  const goesOn = nextStep(tournament) !== undefined && !facts.some(({ kind }) => kind === 'ended');
  if (entry && goesOn && ['checkedIn', 'registered', 'waiting'].includes(entry.status)) {
    facts.push(...leave(tournament, entry));
  }
  return withFinalStandings(tournament, withSeatsFilled(tournament, facts));
}
