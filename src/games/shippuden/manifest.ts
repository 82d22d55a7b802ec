import { msg } from '../../words/messages.ts';
import type { EngineManifest } from '../manifest.ts';

export const shippudenEngine = {
  loadGame: async () => (await import('./game.ts')).shippuden,
  loadNotation: async () => (await import('./notation/notation.ts')).shippudenNotation,
  loadCommandLine: async () => (await import('./command-line.ts')).shippudenCommandLine,
  wonOnTiebreak: msg(
    '{winners} won by owning more Archenemies, at {score, plural, one {# point} other {# points}} each',
  ),
  rulebooks: {
    shippuden: { load: () => import('../../../docs/shippuden-rules.md?raw'), ruleLetters: 'S', exampleLetters: 'Z' },
  },
} satisfies EngineManifest;
