import { type GameId, isGameId } from '../../../games/registry.ts';
import type { GameScreens } from './game-screens.ts';

const loaders: Record<GameId, () => Promise<GameScreens>> = {
  mythos: async () => (await import('../../games/mythos/table/screens.ts')).mythosScreens,
  shippuden: async () => (await import('../../games/shippuden/table/screens.ts')).shippudenScreens,
};

export async function loadScreens(game: string): Promise<GameScreens> {
  if (!isGameId(game)) throw new Error(`This release has no game called ${game}.`);
  return loaders[game]();
}
