import { present } from '../../../core/assert.ts';
import type { Random } from '../../../core/random.ts';
import type { Deck, Setup } from '../rules/basics.ts';
import { deckDealer } from './random-deck.ts';

/** Sets up simulated games. Each player keeps their deck in either seat; one without gets a new random deck. */
export function setupDealer(decks: Deck[], sets: number[]): (players: number[], random: Random) => Setup {
  const randomDeck = deckDealer(sets);
  return (players, random) => {
    const deckAt = (seat: number): Deck => decks[present(players[seat], 'player')] ?? randomDeck(random);
    return { decks: [deckAt(0), deckAt(1)], layout: 'slots' };
  };
}
