import '../../platform/workers/no-eval.ts';
import { expose } from 'comlink';
import { answer, type BotRequest, stopAfter } from '../../../bots/answer.ts';
import { fastRandom } from '../../../core/random.ts';
import { randomId } from '../../platform/storage/random-id.ts';

/** A slow phone gets a slightly weaker move rather than a long wait. */
const THINKING_MS = 900;

const random = fastRandom(randomId());

expose((request: BotRequest): Promise<unknown> => answer(request, random, stopAfter(THINKING_MS)));
