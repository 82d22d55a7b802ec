import '../../platform/workers/no-eval.ts';
import { expose } from 'comlink';
import { type Advice, type AdviceRequest, advise } from '../../../analysis/advice.ts';
import { stopAfter, THINKING_MS } from '../../../bots/answer.ts';
import { present } from '../../../core/assert.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { findGame } from '../../../games/registry.ts';

export interface AdviceJob {
  game: string;
  request: AdviceRequest<GameTypes>;
}

expose(
  async ({ game, request }: AdviceJob): Promise<Advice<GameTypes>> =>
    advise(present(await findGame(game), game), request, stopAfter(THINKING_MS)),
);
