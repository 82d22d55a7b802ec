import { hasCard } from '../../../../games/mythos/cards/catalogue.ts';
import { idFrom } from '../../../../games/mythos/decks/notation.ts';

/** People type `1-7` for `1-007`, and `1-m4` or the printed `1-MSS04` for `1-M04`. */
export function findCardId(typed: string): string | undefined {
  const [, set, mission, number] = /^(\d+)-(m|mss)?(\d+)$/i.exec(typed.trim()) ?? [];
  const id = idFrom(Number(set), Number(number), mission !== undefined);
  return hasCard(id) ? id : undefined;
}
