import type { GameId } from '../../../games/registry.ts';

export interface GameOffer {
  title: string;
  kicker: string;
  line: string;
  /** Returns the game's address. */
  quickPlay(): Promise<string>;
  more: [path: string, name: string][];
}

export const OFFERS: Record<GameId, GameOffer> = {
  mythos: {
    title: 'Mythos',
    kicker: 'Trading card game · 2 players',
    line: 'A duel: send ninja to four Missions, openly or in secret, and the stronger side scores. Decks included.',
    quickPlay: async () => (await import('../../games/mythos/setup/quick-play.ts')).quickPlay(),
    more: [
      ['/online', 'Online'],
      ['/mythos/sealed', 'Sealed'],
      ['/mythos/draft', 'Draft'],
      ['/mythos/matchups', 'Match-ups'],
    ],
  },
  shippuden: {
    title: 'Shippuden',
    kicker: 'Deck-building game · 2 to 5 players',
    line: 'Start with ten weak cards, buy better ones as you play, and defeat villains for points. Most cards are our own stand-ins.',
    quickPlay: async () => (await import('../../games/shippuden/setup/quick-play.ts')).quickPlay(),
    more: [
      ['/online/shippuden', 'Online'],
      ['/shippuden/packs', 'Card packs'],
      ['/shippuden/companion', 'Paper companion'],
    ],
  },
};
