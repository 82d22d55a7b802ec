import type { Game } from '../core/game.ts';
import type { Notation } from '../core/notation.ts';

const loaders = {
  mythos: async (): Promise<Game> => (await import('./mythos/game.ts')).mythos,
  shippuden: async (): Promise<Game> => (await import('./shippuden/game.ts')).shippuden,
};

export type GameId = keyof typeof loaders;

export const GAME_IDS = Object.keys(loaders) as GameId[];

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(loaders, id);
}

export function loadGame(id: GameId): Promise<Game> {
  return loaders[id]();
}

export async function findGame(id: string): Promise<Game | undefined> {
  // A draft runs like a game, but nobody is offered it as one.
  if (id === 'mythos-draft') return (await import('./mythos/limited/draft-game.ts')).draft;
  return isGameId(id) ? loadGame(id) : undefined;
}

const notations: Record<GameId, () => Promise<Notation>> = {
  mythos: async () => (await import('./mythos/notation/notation.ts')).mythosNotation,
  shippuden: async () => (await import('./shippuden/notation/notation.ts')).shippudenNotation,
};

export function findNotation(id: GameId): Promise<Notation> {
  return notations[id]();
}
