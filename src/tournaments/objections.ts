// What every command's handler is given, and how it says no.
import type { Random } from '../core/random.ts';
import type { Legality } from '../games/mythos/decks/legality.ts';
import type { SwissRound } from './swiss.ts';
import type { Entrant, EntrantId, Match, Official, Round, Tournament } from './tournament.ts';

/** Its message is written for whoever asked. */
export class Objection extends Error {}

/** The one who asked is not allowed to. */
export class NotAllowed extends Objection {}

export interface CommandServices {
  /** By the calendar, in milliseconds. */
  now: number;
  /** Unpredictable, even to the organiser. Pairings use the event's seed instead. */
  random: Random;
  newKey(): string;
  legality: Legality;
  pairSwiss(round: SwissRound): Match['players'][];
}

export interface CommandContext extends CommandServices {
  by: Official;
  /** The organiser or a judge. */
  isDesk: boolean;
  /** The asker's own entry. */
  own: Entrant | undefined;
}

export function insist(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Objection(message);
}

export function permit(
  condition: unknown,
  message = 'Only the organiser and the judges can do that.',
): asserts condition {
  if (!condition) throw new NotAllowed(message);
}

export function namedEntrant({ entrants }: Tournament, id: EntrantId): Entrant {
  const entrant = entrants[id];
  insist(entrant && entrant.status !== 'removed', 'That player is not in this event.');
  return entrant;
}

export function currentRound({ rounds, stage }: Tournament, number: number): Round {
  const round = rounds.at(-1);
  insist(stage === 'running' && round?.number === number, `Round ${number} is not the round being played.`);
  return round;
}
