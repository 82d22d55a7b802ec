import type { MatchPlace } from '../../tournaments/facts.ts';
import type { EntrantId } from '../../tournaments/tournament.ts';
import type { Table } from '../tables/common/table.ts';

/** What an event stores in each table that it opens. */
export interface TableLink extends NonNullable<Table['event']> {
  /** By seat. */
  entrants: EntrantId[];
  /** A draft has none. */
  place?: MatchPlace;
}

export function linkOf({ event }: Table): TableLink | undefined {
  return event as TableLink | undefined;
}
