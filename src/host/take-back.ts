import type { Move, SeatHolder } from '../core/record.ts';
import type { GameTypes, Rules, Seat } from '../core/rules.ts';

/**
 * How many moves stand if this seat takes back its latest action, or undefined if it may not.
 * With another person at the table, it may cross neither that person's action nor anything disclosed.
 */
export function takeBackPoint<G extends GameTypes>(
  rules: Rules<G>,
  moves: Move<G>[],
  seats: SeatHolder[],
  seat: Seat,
): number | undefined {
  const isOtherPerson = (other: Seat): boolean => other !== seat && seats[other]?.bot === undefined;
  const alone = !seats.some((_, other) => isOtherPerson(other));
  for (let index = moves.length - 1; index >= 0; index--) {
    const move = moves[index];
    if (move?.kind !== 'choice') return undefined;
    if (!alone && move.events.some((event) => rules.discloses(event))) return undefined;
    const opensAction = index === 0 || moves[index - 1]?.patch !== undefined;
    if (opensAction && move.seat === seat) return index;
    if (opensAction && isOtherPerson(move.seat)) return undefined;
  }
  return undefined;
}
