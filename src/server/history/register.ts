import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { GameRecord } from '../../core/record.ts';
import { GAME_IDS } from '../../games/registry.ts';
import type { HistoryPage, Leaderboard, OwnSeat, Results } from '../../protocol/history.ts';
import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/services.ts';
import type { TablesContext } from '../tables/common/context.ts';
import { addToHistory } from './game-ended.ts';
import { historyPage, resultsOf, seatIn } from './history.ts';
import { leaderboard } from './ratings.ts';
import { openedRecord } from './records.ts';

const ofGame = z.object({ game: z.enum(GAME_IDS) });
const ofId = z.object({ id: z.uuid() });
const paging = z.object({ from: z.coerce.number().pipe(z.int32().min(0)).default(0) });

export function registerHistory(
  server: FastifyInstance,
  { db, playerOf, requirePlayer, subscribers }: TablesContext,
): void {
  subscribers.push({ gameEnded: addToHistory });

  server.get('/api/history/:game', async (request): Promise<HistoryPage> => {
    const { id } = await requirePlayer(request);
    return historyPage(db, id, ofGame.parse(request.params).game, paging.parse(request.query).from);
  });

  server.get('/api/results/:game', async (request): Promise<Results> => {
    const { id } = await requirePlayer(request);
    return resultsOf(db, id, ofGame.parse(request.params).game);
  });

  // The id is the link that players share, so whoever has it may look.
  const limited = { config: { rateLimit: { max: LIMITS.recordsAMinute } } };
  server.get('/api/games/:id', limited, async (request): Promise<GameRecord> => {
    const id = ofId.safeParse(request.params).data?.id;
    const record = id && (await openedRecord(db, id));
    if (record) return record;
    throw new Refusal(404, 'No finished game has this link. The games of a match open once the match is over.');
  });

  server.get('/api/games/:id/seat', async (request): Promise<OwnSeat> => {
    const id = ofId.safeParse(request.params).data?.id;
    const player = await playerOf(request.headers);
    return { seat: id && player ? await seatIn(db, id, player.id) : undefined };
  });

  server.get('/api/leaderboard/:game', async (request): Promise<Leaderboard> => {
    const { game } = ofGame.parse(request.params);
    return { standings: await leaderboard(db, game, (await playerOf(request.headers))?.id) };
  });
}
