import { messages, msg } from '../../../words/messages.ts';
import type { GameClient } from '../../play/client/game-client.ts';
import { shippudenTable } from './online/tables.ts';
import { shippudenRoutes } from './routes.ts';
import picture1 from './showcase/1.webp';
import picture2 from './showcase/2.webp';
import picture3 from './showcase/3.webp';

export const shippudenClient: GameClient = {
  id: 'shippuden',
  title: 'Shippuden',
  routes: shippudenRoutes,
  frontPage: {
    kind: msg('Deck-building game · 2 to 5 players'),
    pitch: msg(
      'Start with ten weak cards, buy better ones as you play, and defeat villains for points. Most cards are our own stand-ins.',
    ),
    pictures: [picture1, picture2, picture3],
    links: [
      ['/online/shippuden', msg('Online')],
      ['/shippuden/packs', msg('Card packs')],
      ['/shippuden/companion', msg('Paper companion')],
    ],
  },
  quickPlay: async () => (await import('./setup/quick-play.ts')).quickPlay(),
  loadScreens: async () => (await import('./table/screens.tsx')).shippudenScreens,
  loadSandbox: () => import('./sandbox/editor.tsx'),
  lesson: {
    topics: [
      msg('Chakra Points'),
      msg('Buying, and how your deck comes round'),
      msg('Archenemies, and how to win'),
      msg('The 8 Power, 4 Chakra turn'),
    ],
    load: async () => (await import('../../../games/shippuden/lessons/first-game.ts')).firstGame,
  },
  cards: {
    path: '/cards/shippuden',
    findId: async (typed) => (await import('./shelf/kept-packs.ts')).knownCardId(typed),
  },
  rulebooks: [
    {
      id: 'shippuden',
      name: msg('Shippuden'),
      title: msg('Shippuden rules'),
      summary: msg('The deck-building game. Two to five players race to defeat the Archenemies.'),
      shortcuts: messages({ 'how-to-play': 'How to play', keywords: 'Keywords', S8: 'Chakra', S10: 'Attacks' }),
      searchExample: 'Defense, S8.2',
      manualPages: {
        'shippuden-rules.md': '/rules/shippuden',
        'shippuden-box.md': '/cards/shippuden',
        'card-packs.md': '/shippuden/packs',
      },
      loadGlossary: async () => (await import('../../../games/shippuden/wording/glossary.ts')).GLOSSARY,
    },
  ],
  online: { tables: [shippudenTable], playedAs: { noun: msg('Character'), heading: msg('By Character and match-up') } },
};
