import type { CardId } from '../cards/card.ts';
import { cardById } from '../cards/catalogue.ts';
import type { Deck } from '../rules/terms.ts';
import { bestCards } from './worth.ts';

/** E10.1, E11.2. */
export const LIMITED = {
  sealed: { name: 'Sealed deck', cards: 30, missions: 3 },
  draft: { name: 'Draft deck', cards: 20, missions: 4 },
};
export type LimitedFormat = keyof typeof LIMITED;

/** The smallest legal deck of the pool's best cards. Missions serve both players alike, so it prefers variety. */
export function autoBuild(pool: readonly CardId[], format: LimitedFormat): Deck {
  const { name, cards, missions } = LIMITED[format];
  const isMission = (id: CardId): boolean => cardById(id).type === 'mission';
  const opened = pool.filter(isMission);
  const repeats = opened.filter((id, index) => opened.indexOf(id) < index);
  const playable = pool.filter((id) => !isMission(id));
  return {
    name,
    cards: bestCards(playable, cards),
    missions: [...new Set(opened), ...repeats].slice(0, missions).sort(),
  };
}
