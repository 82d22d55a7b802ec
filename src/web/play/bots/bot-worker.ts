import '../../platform/workers/no-eval.ts';
import { expose } from 'comlink';
import { answer, type BotRequest, stopAfter, THINKING_MS } from '../../../bots/answer.ts';
import { fastRandom } from '../../../core/random.ts';
import { randomId } from '../../platform/storage/random-id.ts';

const random = fastRandom(randomId());

expose((request: BotRequest): Promise<unknown> => answer(request, random, stopAfter(THINKING_MS)));
