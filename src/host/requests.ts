// Turns a request into an act, or refuses it.
import type { Concession, GameTypes, Seat } from '../core/rules.ts';
import { type HostMessage, type HostProblem, requestSchema, type TableRequest } from '../protocol/messages.ts';
import { matchStatus } from './match.ts';
import type { Patience } from './services.ts';
import { type Act, peopleIn, type Standing } from './standing.ts';
import { consentAwaited, takeBackPoint } from './take-back.ts';

export const STAND_IN = 'chunin';

export type HostRefusal<G extends GameTypes> = Extract<HostMessage<G>, { type: 'refused' | 'rejected' }>;
type ActOrRefusal<G extends GameTypes> = Act<G> | HostRefusal<G>;
type Request<Type> = Extract<TableRequest, { type: Type }>;

const rejected = (problem: HostProblem): { type: 'rejected'; problem: HostProblem } => ({ type: 'rejected', problem });

/** A concession ends the game for everyone, so a bot takes the seat instead while other people are still playing. */
export function botTakesOver<G extends GameTypes>(standing: Standing<G>, seat: Seat, patience?: Patience): boolean {
  const othersPlayOn = standing.record.seats.length > 2 && peopleIn(standing).some((other) => other !== seat);
  return othersPlayOn || (patience?.alwaysPlaysOn ?? false);
}

/** `absent` if nobody has moved or claimed within the time limit for an abandoned game. */
export function concession<G extends GameTypes>(
  standing: Standing<G>,
  seat: Seat,
  patience?: Patience,
  absent?: true,
): Act<G> {
  return botTakesOver(standing, seat, patience)
    ? { kind: 'standIn', seat, bot: STAND_IN, left: true, ...(absent && { absent }) }
    : { kind: 'call', call: { kind: 'concede', seat, ...(absent && { absent, unclaimed: true }) } };
}

/** Ends a match as it stands: in the game under way or, between two games, in the next as soon as it is dealt. */
export function forfeitOfMatch<G extends GameTypes>(standing: Standing<G>, call: Concession): Act<G> | undefined {
  const { record, result, outcome } = standing;
  const match = matchStatus(record, outcome);
  const forfeit: Concession = match ? { ...call, match: true } : call;
  if (!result) return { kind: 'call', call: forfeit };
  return match?.chooser === undefined ? undefined : { kind: 'nextGame', first: match.chooser, forfeit };
}

export function choiceOrRefusal<G extends GameTypes>(
  standing: Standing<G>,
  seat: Seat,
  sent: unknown,
): ActOrRefusal<G> {
  const { rules, schemas } = standing.game;
  const choice = schemas.choice.safeParse(sent);
  if (!choice.success) return rejected('malformed');
  const reason = rules.refusal(standing.live.state, seat, choice.data);
  return reason === undefined ? { kind: 'choice', seat, choice: choice.data } : { type: 'refused', reason };
}

function takeBackOrRefusal<G extends GameTypes>(standing: Standing<G>, seat: Seat, seq: number): ActOrRefusal<G> {
  if (seq !== standing.record.entries.length) return rejected('stale');
  const keep = takeBackPoint(standing, seat);
  if (keep === undefined) return rejected('noTakeBack');
  const needsConsent = standing.terms.takeBacks === 'byConsent' && peopleIn(standing).length > 1;
  return needsConsent ? { kind: 'askTakeBack', seat } : { kind: 'takeBack', keep, seat };
}

function answerOrRefusal<G extends GameTypes>(
  standing: Standing<G>,
  seat: Seat,
  { seq, agreed }: Request<'answerTakeBack'>,
): ActOrRefusal<G> {
  const { asking } = standing;
  const awaited = consentAwaited(standing);
  if (!asking || seq <= asking.seq || !awaited.includes(seat)) return rejected('stale');
  const keep = takeBackPoint({ ...standing, asking: undefined }, asking.by);
  const isLast = agreed && awaited.length === 1 && keep !== undefined;
  return isLast ? { kind: 'takeBack', keep, seat: asking.by } : { kind: 'answerTakeBack', seat, agreed };
}

export function actOrRefusal<G extends GameTypes>(
  standing: Standing<G>,
  seat: Seat | 'spectator',
  sent: unknown,
  patience?: Patience,
): ActOrRefusal<G> {
  const { record, result, outcome, standIns, askedAt } = standing;
  const request = requestSchema.safeParse(sent).data;
  if (!request) return rejected('malformed');
  if (seat === 'spectator') return rejected('notSeated');
  if (request.type === 'return') {
    const isAway = !result && standIns.some((standIn) => standIn.seat === seat && !standIn.left);
    return isAway ? { kind: 'returned', seat } : rejected('notNow');
  }
  if (!peopleIn(standing).includes(seat)) return rejected('notSeated');
  switch (request.type) {
    case 'takeBack':
      return takeBackOrRefusal(standing, seat, request.seq);
    case 'answerTakeBack':
      return answerOrRefusal(standing, seat, request);
    case 'nextGame':
      if (request.first >= record.seats.length) return rejected('malformed');
      if (matchStatus(record, outcome)?.chooser !== seat) return rejected('notNow');
      return { kind: 'nextGame', first: request.first };
    case 'concede':
      return result ? rejected('gameOver') : concession(standing, seat, patience);
    case 'choose':
      if (request.seq < (askedAt[seat] ?? 0) || request.seq > record.entries.length) return rejected('stale');
      return result ? rejected('gameOver') : choiceOrRefusal(standing, seat, request.choice);
  }
}
