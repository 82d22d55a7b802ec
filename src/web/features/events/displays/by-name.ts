import type { RoundView } from '../../../../protocol/events.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';

export interface Seating {
  id: number;
  name: string;
  /** "Bye" for a bye. */
  table: string;
  opponent: string;
}

/** A line for each player, in the order in which people look for themselves. */
export function byName({ matches }: RoundView): Seating[] {
  return matches
    .flatMap(({ table, players }) =>
      players.map(({ id, name }, seat) => {
        const opponent = players[1 - seat]?.name;
        return {
          id,
          name,
          table: opponent === undefined ? t('Bye // a round with no opponent') : String(table),
          opponent: opponent ?? '',
        };
      }),
    )
    .sort((one, other) => alphabetically(one.name, other.name));
}
