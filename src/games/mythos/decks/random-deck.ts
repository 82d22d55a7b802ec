import type { Random } from '../../../core/random.ts';
import { type CardId, setOf } from '../cards/card.ts';
import { CARDS } from '../cards/catalogue.ts';
import { DECK_SIZE, type Deck, MAX_COPIES, MISSION_COUNT } from '../rules/basics.ts';

function deal(pool: readonly CardId[], size: number, copies: number, random: Random): CardId[] {
  const dealt: CardId[] = [];
  const counts = new Uint8Array(pool.length);
  while (dealt.length < size) {
    const index = random.below(pool.length);
    if (counts[index] === copies) continue;
    counts[index] = (counts[index] ?? 0) + 1;
    dealt.push(pool[index] as CardId);
  }
  return dealt;
}

/** Deals legal Constructed decks (M3) from these sets. */
export function deckDealer(sets: number[]): (random: Random) => Deck {
  const pool = CARDS.filter(({ id }) => sets.includes(setOf(id)));
  if (pool.length === 0) throw new Error(`No cards in sets ${sets.join(', ')}`);
  const cards = pool.filter(({ type }) => type !== 'mission').map(({ id }) => id);
  const missions = pool.filter(({ type }) => type === 'mission').map(({ id }) => id);
  return (random) => ({
    name: 'Random deck',
    cards: deal(cards, DECK_SIZE, MAX_COPIES, random),
    missions: deal(missions, MISSION_COUNT, 1, random),
  });
}
