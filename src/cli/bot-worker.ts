// A thread of the server's: for a bot's thinking, or for pairing a round.
import { answer, stopAfter, THINKING_MS } from '../bots/answer.ts';
import { newSecret } from '../core/deal.ts';
import { fastRandom } from '../core/random.ts';
import type { PooledRequest } from '../server/tables/common/bot-pool.ts';

export { pairSwiss } from '../tournaments/swiss.ts';

const random = fastRandom(newSecret());

export default function choose(request: PooledRequest): Promise<unknown> {
  // On a busy server sage thinks less, so that the wait for it does not grow with the queue.
  return answer(request, random, stopAfter(THINKING_MS / (request.bot === 'sage' ? request.crowd : 1)));
}
