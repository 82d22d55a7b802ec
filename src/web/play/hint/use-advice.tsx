import type { Advice, AdviceRequest } from '../../../analysis/advice.ts';
import { type Thinking, thinkerOf, useThinking } from './use-thinking.tsx';

/** Not the bots' worker, so that no opponent waits for a hint that has been dropped. */
const adviser = thinkerOf<AdviceRequest, Advice>(
  () => new Worker(new URL('./advice-worker.ts', import.meta.url), { type: 'module' }),
);

/** `request` must keep its identity. Another one, or none, calls it off. */
export function useAdvice(
  game: string,
  request: AdviceRequest | undefined,
): Omit<Thinking<Advice>, 'answer'> & { advice?: Advice } {
  const { answer, ...rest } = useThinking(adviser, game, request);
  return { advice: answer, ...rest };
}
