import type { CardId, Faction } from '../../../games/mythos/cards/card.ts';
import { cardById } from '../../../games/mythos/cards/catalogue.ts';

/** The value of `data-faction` that gives an element this card's `--faction` colours. */
export function factionOf(id: CardId): Faction | 'Mission' {
  const card = cardById(id);
  return card.type === 'mission' ? 'Mission' : card.faction;
}
