// How far a player has come in retrying their mistakes. It lasts until the browser's tab closes.
import { z } from 'zod';
import { useLastingState } from '../../ui/kit/use-lasting-state.ts';

const exerciseSchema = z.object({
  /** The moment of the mistake, and its cost in points. */
  at: z.int(),
  lost: z.int(),
  misses: z.int(),
  result: z.enum(['found', 'shown']).optional(),
});
export type Exercise = z.infer<typeof exerciseSchema>;

const retryingSchema = z.object({
  /** The worst first. */
  exercises: z.array(exerciseSchema),
  /** Past the last once all are done. */
  index: z.int(),
  /** Which of the decision's options is on the table. */
  tried: z.int().optional(),
  showsAnswer: z.boolean().optional(),
});
export type Retrying = z.infer<typeof retryingSchema>;

export function begun(mistakes: Pick<Exercise, 'at' | 'lost'>[]): Retrying {
  return { exercises: mistakes.map(({ at, lost }) => ({ at, lost, misses: 0 })), index: 0 };
}

function withExercise(retrying: Retrying, change: (exercise: Exercise) => Partial<Exercise>): Retrying {
  const { exercises, index } = retrying;
  return { ...retrying, exercises: exercises.map((each, at) => (at === index ? { ...each, ...change(each) } : each)) };
}

export function tryingAgain(retrying: Retrying): Retrying {
  return { ...withExercise(retrying, ({ misses }) => ({ misses: misses + 1 })), tried: undefined };
}

export function answered(retrying: Retrying, wasFound: boolean): Retrying {
  return { ...withExercise(retrying, () => ({ result: wasFound ? 'found' : 'shown' })), showsAnswer: true };
}

export function movedOn({ exercises, index }: Retrying): Retrying {
  return { exercises, index: index + 1 };
}

export function useRetrying(reviewKey: string): [Retrying, (retrying: Retrying) => void] {
  return useLastingState(`retry ${reviewKey}`, retryingSchema, begun([]));
}
