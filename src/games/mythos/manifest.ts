import { msg } from '../../words/messages.ts';
import type { EngineManifest } from '../manifest.ts';

export const mythosEngine = {
  loadGame: async () => (await import('./game.ts')).mythos,
  loadNotation: async () => (await import('./notation/notation.ts')).mythosNotation,
  loadCommandLine: async () => (await import('./command-line.ts')).mythosCommandLine,
  sideGames: { 'mythos-draft': async () => (await import('./limited/draft-game.ts')).draft },
  wonOnTiebreak: msg('{winners} won with the Edge, at {score, plural, one {# point} other {# points}} each'),
  rulebooks: {
    mythos: {
      load: () => import('../../../docs/mythos-rules.md?raw'),
      ruleLetters: 'M',
      exampleLetters: 'X',
      // The event rules that change how a game is played stand with the game's own.
      alsoHolds: /^(?:E6(?:\.|$)|E7\.[1-7]$)/,
    },
    events: { load: () => import('../../../docs/event-rules.md?raw'), ruleLetters: 'E', exampleLetters: 'Y' },
  },
} satisfies EngineManifest;
