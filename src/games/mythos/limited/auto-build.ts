import { capitalised } from '../../../words/phrase.ts';
import type { CardId } from '../cards/card.ts';
import { cardById } from '../cards/catalogue.ts';
import { BUILT_IN_LEGALITY, type Format, type Legality } from '../decks/legality.ts';
import type { Deck } from '../rules/basics.ts';
import { bestCards } from './worth.ts';

export type LimitedFormat = Exclude<Format, 'constructed'>;

/** The smallest legal deck of the pool's best cards. Missions serve both players alike, so it prefers variety. */
export function autoBuild(
  pool: readonly CardId[],
  format: LimitedFormat,
  legality: Legality = BUILT_IN_LEGALITY,
): Deck {
  const { cards, missions } = legality.formats[format];
  const isMission = (id: CardId): boolean => cardById(id).type === 'mission';
  const opened = pool.filter(isMission);
  const repeats = opened.filter((id, index) => opened.indexOf(id) < index);
  const playable = pool.filter((id) => !isMission(id));
  return {
    name: `${capitalised(format)} deck`,
    cards: bestCards(playable, cards),
    missions: [...new Set(opened), ...repeats].slice(0, missions).sort(),
  };
}
