// Who is invited from a table. An invitation is never taken back: only declining frees a place.
import type { TableRow } from './table.ts';

type Ranked = Pick<TableRow, 'regular' | 'rank'>;

export interface InvitationPlan<Row extends Ranked> {
  /** Next in line, and clear of any tie. */
  next: Row[];
  /** More who share a rank than there are places left for them. */
  tie?: { places: number; rows: Row[] };
}

/** `line` is the table without those who hold an invitation, have declined one or cannot come. */
export function planInvitations<Row extends Ranked>(line: Row[], free: number): InvitationPlan<Row> {
  const fitting = line.slice(0, Math.max(0, free));
  const rank = fitting.at(-1)?.rank;
  if (rank === undefined || line[fitting.length]?.rank !== rank) return { next: fitting };
  const next = fitting.filter((row) => row.rank !== rank);
  return { next, tie: { places: fitting.length - next.length, rows: line.filter((row) => row.rank === rank) } };
}
