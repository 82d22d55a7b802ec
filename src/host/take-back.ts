import { keptMoves } from '../core/record.ts';
import { RECORD_LIMITS } from '../core/record-file.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { type HostState, peopleIn } from './host-state.ts';

function allowsTakeBacks<G extends GameTypes>({ terms, result, record, asking }: HostState<G>): boolean {
  // Only a casual game can be reopened. Any other result already counts somewhere.
  const isSettled = result !== undefined && (terms.takeBacks !== 'free' || terms.bestOf > 1);
  const hasRoom = record.entries.length < RECORD_LIMITS.entries / 2;
  return terms.takeBacks !== 'never' && !isSettled && !asking && hasRoom;
}

/**
 * How many moves remain if this seat takes back its latest action, or undefined if it may not. With another person at
 * the table, it may undo neither that person's action nor anything that disclosed a card.
 */
export function takeBackPoint<G extends GameTypes>(hostState: HostState<G>, seat: Seat): number | undefined {
  if (!allowsTakeBacks(hostState) || !peopleIn(hostState).includes(seat)) return undefined;
  const { game, record } = hostState;
  const moves = keptMoves(record);
  const isOtherPerson = (other: Seat): boolean => other !== seat && record.seats[other]?.bot === undefined;
  const alone = !record.seats.some((_, other) => isOtherPerson(other));
  for (let index = moves.length - 1; index >= 0; index--) {
    const move = moves[index];
    if (move?.kind !== 'choice') return undefined;
    if (!alone && move.events.some((event) => game.rules.discloses(event))) return undefined;
    const previous = moves[index - 1];
    const opensAction = !previous || 'patch' in previous;
    if (opensAction && move.seat === seat) return index;
    if (opensAction && isOtherPerson(move.seat)) return undefined;
  }
  return undefined;
}

/** Who has yet to agree to the take-back that was asked for. */
export function consentAwaited<G extends GameTypes>(hostState: HostState<G>): Seat[] {
  const { asking } = hostState;
  if (!asking || asking.refused) return [];
  return peopleIn(hostState).filter((seat) => seat !== asking.by && !asking.agreed.includes(seat));
}
