// A thread of the server's: for a bot's thinking, or for pairing a round.
import { answer, type BotRequest, stopAfter } from '../bots/answer.ts';
import { newSecret } from '../core/deal.ts';
import { fastRandom } from '../core/random.ts';

export { pairSwiss } from '../tournaments/swiss.ts';

const THINKING_MS = 900;

const random = fastRandom(newSecret());

export default function choose(request: BotRequest): Promise<unknown> {
  return answer(request, random, stopAfter(THINKING_MS));
}
