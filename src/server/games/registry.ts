import type { FastifyInstance } from 'fastify';
import { present } from '../../core/assert.ts';
import type { TableGame } from '../../games/registry.ts';
import type { PersonalData } from '../base/personal-data.ts';
import type { TableKind } from '../base/server-manifest.ts';
import type { Services } from '../base/services.ts';
import { mythosServer } from './mythos/manifest.ts';
import { shippudenServer } from './shippuden/manifest.ts';

const MANIFESTS = [mythosServer, shippudenServer];

export const TABLE_KINDS = MANIFESTS.flatMap(({ tableKinds }) => tableKinds);

export function kindOf(id: TableGame): TableKind {
  const kind = TABLE_KINDS.find(({ game }) => game.id === id);
  return present(kind, 'kind of table');
}

export function isDraft({ game }: { game: TableGame }): boolean {
  return kindOf(game).draft !== undefined;
}

export function registerGames(server: FastifyInstance, services: Services): PersonalData[] {
  return MANIFESTS.flatMap(({ register }) => register?.(server, services) ?? []);
}
