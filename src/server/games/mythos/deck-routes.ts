import type { FastifyInstance } from 'fastify';
import type { PersonalData } from '../../base/personal-data.ts';
import { router } from '../../base/router.ts';
import { Refusal, type Services } from '../../base/services.ts';
import { exportDecks, syncDecks } from './deck-store.ts';
import { serverLegality } from './legality.ts';

/** Throws if `LEGALITY_FILE` cannot be used, since starting without it would let banned cards in. */
export function registerDecks(server: FastifyInstance, services: Services): PersonalData {
  const { db } = services;
  const route = router(server, services);
  const legality = serverLegality();
  route('legality', () => legality);

  route('syncDecks', ({ player, body }) => {
    if (body.player !== player.id) throw new Refusal(409, 'accountChanged');
    return syncDecks(db, player.id, body.changes);
  });
  return { export: async (playerId) => ({ decks: await exportDecks(db, playerId) }) };
}
