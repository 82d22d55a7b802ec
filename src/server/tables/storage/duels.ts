import { present } from '../../../core/assert.ts';
import type { Outcome } from '../../../core/outcome.ts';
import type { Table } from '../common/table.ts';

/** A draft lists a duel's players with its opener first, which need not be how they sat. */
export function noteDuel(pod: Table, { code, parent }: Table, outcome: Outcome): void {
  const duel = pod.duels.find((each) => each.code === code);
  if (!duel || !parent) return;
  const seats = duel.seats.map((seat) => present(outcome.seats[parent.seats.indexOf(seat)], 'placing'));
  duel.outcome = { ...outcome, seats };
}
