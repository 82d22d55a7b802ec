// What every command's handler is given, and how it refuses.

import type { Random } from '../core/random.ts';
import { sayFinding } from '../games/mythos/decks/coded-findings.ts';
import type { Legality } from '../games/mythos/decks/legality.ts';
import { codedOf, type OrBare, sayCoded } from '../words/coded.ts';
import { type Grounds, OBJECTIONS } from './grounds.ts';
import type { SwissRound } from './swiss.ts';
import type { Entrant, EntrantId, Match, Official, Round, Tournament } from './tournament.ts';

/** A client is sent its grounds. Its message is for the command line and the logs. */
export class Objection extends Error {
  readonly grounds: Grounds;

  constructor(grounds: Grounds) {
    super(
      grounds.code === 'deckProblems'
        ? grounds.params.problems.map(sayFinding).join(' ')
        : sayCoded(OBJECTIONS, grounds),
    );
    this.grounds = grounds;
  }
}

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
  /** The asker, if they are an entrant. */
  own: Entrant | undefined;
}

export function insist(condition: unknown, grounds: OrBare<Grounds>): asserts condition {
  if (!condition) throw new Objection(codedOf<Grounds>(grounds));
}

export function permit(condition: unknown, grounds: OrBare<Grounds> = 'deskOnly'): asserts condition {
  if (!condition) throw new NotAllowed(codedOf<Grounds>(grounds));
}

export function namedEntrant({ entrants }: Tournament, id: EntrantId): Entrant {
  const entrant = entrants[id];
  insist(entrant && entrant.status !== 'removed', 'notEntered');
  return entrant;
}

export function currentRound({ rounds, stage }: Tournament, number: number): Round {
  const round = rounds.at(-1);
  insist(stage === 'running' && round?.number === number, { code: 'notCurrentRound', params: { round: number } });
  return round;
}
