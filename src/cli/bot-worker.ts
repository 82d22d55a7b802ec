// A thread of the server's bot pool.
import { answer, type BotRequest, stopAfter } from '../bots/answer.ts';
import { newSecret } from '../core/deal.ts';
import { fastRandom } from '../core/random.ts';

const THINKING_MS = 900;

const random = fastRandom(newSecret());

export default function choose(request: BotRequest): Promise<unknown> {
  return answer(request, random, stopAfter(THINKING_MS));
}
