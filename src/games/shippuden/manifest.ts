import type { EngineManifest } from '../manifest.ts';

export const shippudenEngine = {
  loadGame: async () => (await import('./game.ts')).shippuden,
  loadNotation: async () => (await import('./notation/notation.ts')).shippudenNotation,
  loadCommandLine: async () => (await import('./command-line.ts')).shippudenCommandLine,
  rulebooks: {
    shippuden: { load: () => import('../../../docs/shippuden-rules.md?raw'), ruleLetters: 'S', exampleLetters: 'Z' },
  },
} satisfies EngineManifest;
