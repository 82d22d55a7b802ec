// What every command's handler is given, and how it refuses.

import type { Random } from '../core/random.ts';
import { sayFinding } from '../games/mythos/decks/coded-findings.ts';
import type { Legality } from '../games/mythos/decks/legality.ts';
import { codedOf, type OrBare, sayCoded } from '../words/coded.ts';
import { OBJECTIONS, type ObjectionReason } from './objection-words.ts';
import type { SwissRound } from './swiss.ts';
import type { Entrant, EntrantId, Match, Official, Round, Tournament } from './tournament.ts';

/** A client is sent its reason. Its message is for the command line and the logs. */
export class Objection extends Error {
  readonly reason: ObjectionReason;

  constructor(reason: ObjectionReason) {
    super(
      reason.code === 'deckProblems' ? reason.params.problems.map(sayFinding).join(' ') : sayCoded(OBJECTIONS, reason),
    );
    this.reason = reason;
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

export function insist(condition: unknown, reason: OrBare<ObjectionReason>): asserts condition {
  if (!condition) throw new Objection(codedOf<ObjectionReason>(reason));
}

export function permit(condition: unknown, reason: OrBare<ObjectionReason> = 'deskOnly'): asserts condition {
  if (!condition) throw new NotAllowed(codedOf<ObjectionReason>(reason));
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
