import '../../../platform/workers/no-eval.ts';
import { expose } from 'comlink';
import { type Duel, type DuelJob, playDuels } from '../../../../analysis/duels.ts';
import { mythos } from '../../../../games/mythos/game.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { observe } from '../../../../games/mythos/study/observe.ts';

expose((job: DuelJob<Deck>): Promise<Duel[]> => playDuels(mythos, observe, job));
