// The library answers at once, so it cannot wait for `loadSage`.
import { usesNetworks } from '../bots/bots.ts';
import { type Sage, sageOf } from '../bots/sage/sage.ts';
import type { StoredNetworks } from '../core/learned.ts';
import type { GameTypes } from '../core/rules.ts';
import type { GameId } from './api.ts';
import type { Facade } from './facade.ts';

const sages = new Map<string, unknown>();

/** The build keeps the file at this path from the bundle. Node is asked only here, so that the other bots run anywhere. */
function readNetworks(game: string): StoredNetworks {
  return process.getBuiltinModule('node:module').createRequire(import.meta.url)(
    `../games/${game}/learned/networks.json`,
  );
}

/** Undefined unless one of these bots uses the networks, whose weights are read the first time that one does. */
export function sageFor<G extends GameTypes, Id extends GameId>(
  { game, learned }: Facade<G, Id>,
  bots: unknown[],
): Sage<G> | undefined {
  if (!bots.some(usesNetworks)) return undefined;
  if (!sages.has(game.id)) sages.set(game.id, sageOf(game, { ...learned, networks: readNetworks(game.id) }));
  return sages.get(game.id) as Sage<G>;
}
