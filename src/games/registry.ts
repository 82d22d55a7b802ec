import type { Game } from '../core/game.ts';
import type { Notation } from '../core/notation.ts';
import type { EngineManifest } from './manifest.ts';
import { mythosEngine } from './mythos/manifest.ts';
import { shippudenEngine } from './shippuden/manifest.ts';

const MANIFESTS = { mythos: mythosEngine, shippuden: shippudenEngine };

export type GameId = keyof typeof MANIFESTS;

export const GAME_IDS = Object.keys(MANIFESTS) as GameId[];

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(MANIFESTS, id);
}

export function engineOf(id: GameId): EngineManifest {
  return MANIFESTS[id];
}

export function loadGame(id: GameId): Promise<Game> {
  return engineOf(id).loadGame();
}

const SIDE_GAMES = new Map(GAME_IDS.flatMap((id) => Object.entries(engineOf(id).sideGames ?? {})));

type SideGamesOf<Manifest> = Manifest extends { sideGames: infer Games } ? keyof Games : never;

/** Whatever a table can play. */
export type TableGame = GameId | SideGamesOf<(typeof MANIFESTS)[GameId]>;

export const TABLE_GAMES = [...GAME_IDS, ...SIDE_GAMES.keys()] as TableGame[];

/** A game or a side game. */
export async function findGame(id: string): Promise<Game | undefined> {
  return isGameId(id) ? loadGame(id) : SIDE_GAMES.get(id)?.();
}

export function findNotation(id: GameId): Promise<Notation> {
  return engineOf(id).loadNotation();
}
