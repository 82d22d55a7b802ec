import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { LIMITS } from '../base/limits.ts';
import { router } from '../base/router.ts';
import { Refusal } from '../base/services.ts';
import type { TablesContext } from '../tables/common/context.ts';
import { addToHistory } from './game-ended.ts';
import { historyPage, resultsOf, seatIn } from './history.ts';
import { leaderboard } from './ratings.ts';
import { openedRecord } from './records.ts';

const idSchema = z.uuid();

export function registerHistory(server: FastifyInstance, context: TablesContext): void {
  const { db, askerOf, subscribers } = context;
  subscribers.push({ gameEnded: addToHistory });

  const route = router(server, context);
  route('history', ({ player, params }) => historyPage(db, player.id, params.game, params.from));
  route('deckResults', ({ player, params }) => resultsOf(db, player.id, params.game));

  // The id is the link that players share, so whoever has it may look.
  route(
    'gameRecord',
    async ({ params }) => {
      const id = idSchema.safeParse(params.id).data;
      const record = id && (await openedRecord(db, id));
      if (record) return record;
      throw new Refusal(404, 'noSuchRecord');
    },
    { config: { rateLimit: { max: LIMITS.recordsAMinute } } },
  );

  route('ownSeat', async ({ params, request }) => {
    const id = idSchema.safeParse(params.id).data;
    const player = await askerOf(request);
    return { seat: id && player ? await seatIn(db, id, player.id) : undefined };
  });

  route('leaderboard', async ({ params, request }) => ({
    standings: await leaderboard(db, params.game, (await askerOf(request))?.id),
  }));
}
