import type { CardId, Faction } from '../../../../games/mythos/cards/card.ts';
import { cardOf, NEWEST } from '../../../../games/mythos/cards/pinned.ts';

/** The value of `data-faction` that gives an element this card's `--faction` colours. */
export function factionOf(id: CardId, pinned = NEWEST): Faction | 'Mission' {
  const card = cardOf(pinned, id);
  return card.type === 'mission' ? 'Mission' : card.faction;
}
