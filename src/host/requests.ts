// Turns a request into an act, or refuses it.
import type { Concession, GameTypes, Seat } from '../core/rules.ts';
import { type HostMessage, type HostProblem, requestSchema, type TableRequest } from '../protocol/messages.ts';
import { type Act, allowsHints, type HostState, peopleIn } from './host-state.ts';
import { matchStatus } from './match.ts';
import type { Patience } from './services.ts';
import { consentAwaited, takeBackPoint } from './take-back.ts';

export const STAND_IN = 'chunin';

export type HostRefusal<G extends GameTypes> = Extract<HostMessage<G>, { type: 'refused' | 'rejected' }>;
type ActOrRefusal<G extends GameTypes> = Act<G> | HostRefusal<G>;
type Request<Type> = Extract<TableRequest, { type: Type }>;

const rejected = (problem: HostProblem): { type: 'rejected'; problem: HostProblem } => ({ type: 'rejected', problem });

/** A concession ends the game for everyone, so a bot takes the seat instead while other people are still playing. */
export function botTakesOver<G extends GameTypes>(hostState: HostState<G>, seat: Seat, patience?: Patience): boolean {
  const othersPlayOn = hostState.record.seats.length > 2 && peopleIn(hostState).some((other) => other !== seat);
  return othersPlayOn || (patience?.alwaysPlaysOn ?? false);
}

/** `absent` if nobody has moved or claimed within the time limit for an abandoned game. */
export function concession<G extends GameTypes>(
  hostState: HostState<G>,
  seat: Seat,
  patience?: Patience,
  absent?: true,
): Act<G> {
  return botTakesOver(hostState, seat, patience)
    ? { kind: 'standIn', seat, bot: STAND_IN, left: true, ...(absent && { absent }) }
    : { kind: 'call', call: { kind: 'concede', seat, ...(absent && { absent, unclaimed: true }) } };
}

/** Ends the game under way or, between two games of a match, the next as soon as it is dealt. */
export function forfeitOfGame<G extends GameTypes>(hostState: HostState<G>, forfeit: Concession): Act<G> | undefined {
  const { record, result, outcome } = hostState;
  if (!result) return { kind: 'call', call: forfeit };
  const first = matchStatus(record, outcome)?.chooser;
  return first === undefined ? undefined : { kind: 'nextGame', first, forfeit };
}

/** Ends a match as it stands. */
export function forfeitOfMatch<G extends GameTypes>(hostState: HostState<G>, call: Concession): Act<G> | undefined {
  return forfeitOfGame(hostState, hostState.terms.bestOf === 3 ? { ...call, match: true } : call);
}

export function choiceOrRefusal<G extends GameTypes>(
  hostState: HostState<G>,
  seat: Seat,
  sent: unknown,
): ActOrRefusal<G> {
  const { rules, schemas } = hostState.game;
  const choice = schemas.choice.safeParse(sent);
  if (!choice.success) return rejected('malformed');
  const reason = rules.refusal(hostState.live.state, seat, choice.data);
  return reason === undefined ? { kind: 'choice', seat, choice: choice.data } : { type: 'refused', reason };
}

function takeBackOrRefusal<G extends GameTypes>(hostState: HostState<G>, seat: Seat, seq: number): ActOrRefusal<G> {
  if (seq !== hostState.record.entries.length) return rejected('stale');
  const keep = takeBackPoint(hostState, seat);
  if (keep === undefined) return rejected('noTakeBack');
  const needsConsent = hostState.terms.takeBacks === 'byConsent' && peopleIn(hostState).length > 1;
  return needsConsent ? { kind: 'askTakeBack', seat } : { kind: 'takeBack', keep, seat };
}

function answerOrRefusal<G extends GameTypes>(
  hostState: HostState<G>,
  seat: Seat,
  { seq, agreed }: Request<'answerTakeBack'>,
): ActOrRefusal<G> {
  const { asking } = hostState;
  const awaited = consentAwaited(hostState);
  if (!asking || seq <= asking.seq || !awaited.includes(seat)) return rejected('stale');
  const keep = takeBackPoint({ ...hostState, asking: undefined }, asking.by);
  const isLast = agreed && awaited.length === 1 && keep !== undefined;
  return isLast ? { kind: 'takeBack', keep, seat: asking.by } : { kind: 'answerTakeBack', seat, agreed };
}

function isStale<G extends GameTypes>({ askedAt, record }: HostState<G>, seat: Seat, seq: number): boolean {
  return seq < (askedAt[seat] ?? 0) || seq > record.entries.length;
}

/** One for each question, so that a repeated request counts once and nobody can fill the record. */
function hintOrRefusal<G extends GameTypes>(hostState: HostState<G>, seat: Seat, seq: number): ActOrRefusal<G> {
  if (isStale(hostState, seat, seq) || hostState.hinted.includes(seat)) return rejected('stale');
  return allowsHints(hostState) && hostState.waitingOn.includes(seat) ? { kind: 'hint', seat } : rejected('notNow');
}

export function actOrRefusal<G extends GameTypes>(
  hostState: HostState<G>,
  seat: Seat | 'spectator',
  sent: unknown,
  patience?: Patience,
): ActOrRefusal<G> {
  const { record, result, outcome, standIns } = hostState;
  const request = requestSchema.safeParse(sent).data;
  if (!request) return rejected('malformed');
  if (seat === 'spectator') return rejected('notSeated');
  if (request.type === 'return') {
    const isAway = !result && standIns.some((standIn) => standIn.seat === seat && !standIn.left);
    return isAway ? { kind: 'returned', seat } : rejected('notNow');
  }
  if (!peopleIn(hostState).includes(seat)) return rejected('notSeated');
  switch (request.type) {
    case 'takeBack':
      return takeBackOrRefusal(hostState, seat, request.seq);
    case 'answerTakeBack':
      return answerOrRefusal(hostState, seat, request);
    case 'hint':
      return hintOrRefusal(hostState, seat, request.seq);
    case 'nextGame':
      if (request.first >= record.seats.length) return rejected('malformed');
      if (matchStatus(record, outcome)?.chooser !== seat) return rejected('notNow');
      return { kind: 'nextGame', first: request.first };
    case 'concede':
      return result ? rejected('gameOver') : concession(hostState, seat, patience);
    case 'choose':
      if (isStale(hostState, seat, request.seq)) return rejected('stale');
      return result ? rejected('gameOver') : choiceOrRefusal(hostState, seat, request.choice);
  }
}
