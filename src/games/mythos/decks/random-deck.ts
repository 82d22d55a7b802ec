import type { Random } from '../../../core/random.ts';
import { type CardId, setOf } from '../cards/card.ts';
import { CARDS } from '../cards/catalogue.ts';
import { DECK_SIZE, type Deck, MAX_COPIES, MISSION_COUNT } from '../rules/basics.ts';
import { newList } from '../rules/lists.ts';

/** Returns what deals from this pool. Its count of each card is cleared for each deal, since a new one is dear. */
function dealerOf(pool: readonly CardId[], size: number, copies: number): (random: Random) => CardId[] {
  const counts = new Uint8Array(pool.length);
  return (random) => {
    const dealt = newList<CardId>();
    counts.fill(0);
    while (dealt.length < size) {
      const index = random.below(pool.length);
      if (counts[index] === copies) continue;
      counts[index] = (counts[index] ?? 0) + 1;
      dealt.push(pool[index] as CardId);
    }
    return dealt;
  };
}

/** Deals legal Constructed decks (M3) from these sets. */
export function deckDealer(sets: number[]): (random: Random) => Deck {
  const pool = CARDS.filter(({ id }) => sets.includes(setOf(id)));
  if (pool.length === 0) throw new Error(`No cards in sets ${sets.join(', ')}`);
  const cards = pool.filter(({ type }) => type !== 'mission').map(({ id }) => id);
  const missions = pool.filter(({ type }) => type === 'mission').map(({ id }) => id);
  const dealCards = dealerOf(cards, DECK_SIZE, MAX_COPIES);
  const dealMissions = dealerOf(missions, MISSION_COUNT, 1);
  return (random) => ({ name: 'Random deck', cards: dealCards(random), missions: dealMissions(random) });
}
