import type { FastifyInstance } from 'fastify';
import { syncSchema } from '../../../games/mythos/decks/saved.ts';
import type { PersonalData } from '../../base/personal-data.ts';
import { Refusal, type Services } from '../../base/services.ts';
import { exportDecks, syncDecks } from './deck-store.ts';
import { serverLegality } from './legality.ts';

/** Throws if `LEGALITY_FILE` cannot be used, since starting without it would let banned cards in. */
export function registerDecks(server: FastifyInstance, { db, requirePlayer }: Services): PersonalData {
  const legality = serverLegality();
  server.get('/api/legality', () => legality);

  server.post('/api/decks/sync', async (request) => {
    const { id } = await requirePlayer(request);
    const { player, changes } = syncSchema.parse(request.body);
    if (player !== id) throw new Refusal(409, 'Someone else has signed in to this browser. Reload the page.');
    return syncDecks(db, id, changes);
  });
  return { export: async (playerId) => ({ decks: await exportDecks(db, playerId) }) };
}
