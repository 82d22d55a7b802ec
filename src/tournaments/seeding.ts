// An organiser's own rule: invitations and seeds from a season's table.
import type { EntrantId, Tournament } from './tournament.ts';

/**
 * With `swiss`, the seeds lead the drawn order, which pairs round 1 and is the last tiebreaker. With `bracket`, that
 * order goes straight into a cut.
 */
export const SEEDING_USES = ['swiss', 'bracket', 'none'] as const;

/** How a tie for the last places was settled. */
export type TieBreak = 'lot' | 'choice';

export interface Seed {
  entrant: EntrantId;
  /** The club's record of them, which outlasts an entry that is withdrawn. */
  regular: string;
  /** In the season's table. Absent for one whom a correction has taken out of it. */
  rank?: number;
}

export interface Seeding {
  /** Its code. Its name can change, and is not kept here. */
  season: string;
  places: number;
  use: (typeof SEEDING_USES)[number];
  /** Only the desk can enter anyone else. */
  isClosed: boolean;
  /** Everyone who has been invited, best first. Those who declined are `removed`. */
  seeds: Seed[];
}

export function isSeeded({ seeding }: { seeding?: Pick<Seeding, 'use'> }): boolean {
  return seeding !== undefined && seeding.use !== 'none';
}

/** `drawn` is in random order, which thus decides between seeds who share a rank, and among the unseeded. */
export function seededOrder(tournament: Tournament, drawn: EntrantId[]): EntrantId[] {
  if (!isSeeded(tournament)) return drawn;
  const ranks = new Map(tournament.seeding?.seeds.map(({ entrant, rank }) => [entrant, rank]));
  const rankOf = (id: EntrantId): number => ranks.get(id) ?? Number.MAX_SAFE_INTEGER;
  return drawn.toSorted((one, other) => rankOf(one) - rankOf(other));
}
