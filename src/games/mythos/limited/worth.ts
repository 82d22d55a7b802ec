// What cards are worth in a Sealed or Draft deck, in Mission points. bench/rate-cards.ts measures the figures.
import { present } from '../../../core/assert.ts';
import type { CardId } from '../cards/card.ts';
import { deckCard } from '../cards/catalogue.ts';
import { LINKS, linksBetween } from './links.ts';
import measured from './ratings.json' with { type: 'json' };

/** The opening hand, and two more in each of four rounds. */
export const CARDS_DRAWN = 13;

const ratings: Record<CardId, number> = measured.cards;
const synergies = new Map<CardId, Map<CardId, number>>();

/** What drawing this card adds to the final margin. */
function ratingOf(id: CardId): number {
  return present(ratings[id], `rating for ${id}`);
}

/** What drawing both adds to their ratings. */
function synergyOf(one: CardId, other: CardId): number {
  const known = synergies.get(one)?.get(other);
  if (known !== undefined) return known;
  const links = linksBetween(deckCard(one), deckCard(other));
  const synergy = LINKS.reduce((sum, link) => sum + links[link] * measured.links[link], 0);
  synergies.set(one, (synergies.get(one) ?? new Map<CardId, number>()).set(other, synergy));
  return synergy;
}

function meanSynergy(id: CardId, partners: readonly CardId[]): number {
  return partners.reduce((sum, partner) => sum + synergyOf(id, partner), 0) / Math.max(1, partners.length);
}

/** What drawing this card adds in a deck of such cards: its rating, and its synergy with the others drawn. */
export function worthIn(id: CardId, deck: readonly CardId[]): number {
  return ratingOf(id) + (CARDS_DRAWN - 1) * meanSynergy(id, deck);
}

/** Drops the card that adds least beside the others, again and again. */
export function bestCards(cards: readonly CardId[], size: number): CardId[] {
  const kept = cards.toSorted().map((id) => ({
    id,
    synergy: meanSynergy(id, cards) * cards.length - synergyOf(id, id),
  }));
  while (kept.length > size) {
    const drawnWith = (CARDS_DRAWN - 1) / Math.max(CARDS_DRAWN - 1, kept.length - 1);
    const worths = kept.map(({ id, synergy }) => ratingOf(id) + drawnWith * synergy);
    const dropped = present(kept.splice(worths.indexOf(Math.min(...worths)), 1)[0], 'weakest card');
    for (const card of kept) card.synergy -= synergyOf(card.id, dropped.id);
  }
  return kept.map(({ id }) => id);
}
