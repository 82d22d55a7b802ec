import { useMemo } from 'react';
import type { SeatHolder } from '../../../../core/record.ts';
import type { Narrator } from '../../../../games/outcome-words.ts';
import type { BoxHolder } from '../../../../games/shippuden/cards/box.ts';
import type { ShippudenEvent } from '../../../../games/shippuden/public/types.ts';
import { linesOf } from '../../../../games/shippuden/wording/log.ts';
import type { Scene } from './scene.ts';

/** The players' names and the log, as a scene holds them. */
export function useStory(
  seats: SeatHolder[],
  voice: Narrator,
  { revision, packs }: Required<BoxHolder>,
  log: ShippudenEvent[],
): Pick<Scene, 'names' | 'teller' | 'lines'> {
  const teller = useMemo(() => ({ ...voice, revision, packs }), [voice, revision, packs]);
  return { names: seats.map(({ name }) => name), teller, lines: linesOf(log, teller) };
}
