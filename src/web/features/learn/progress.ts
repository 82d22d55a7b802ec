import { z } from 'zod';
import type { GameId } from '../../../games/registry.ts';
import { useObservable } from '../../platform/storage/observable.ts';
import { storedValue } from '../../platform/storage/stored-value.ts';

const placeSchema = z.object({
  /** From 0. A lesson that has since been shortened resumes at its end. */
  step: z.int().min(0),
  /** Whether `step` is the last. */
  atEnd: z.boolean(),
  /** Whether the last step was ever reached. */
  finished: z.boolean(),
});
export type Place = z.infer<typeof placeSchema>;

const progressSchema = z.object({ offerDeclined: z.boolean(), lessons: z.record(z.string(), placeSchema) });
type Progress = z.infer<typeof progressSchema>;

// See docs/browser-storage.md.
const progress = storedValue<Progress>('lessons', progressSchema, { offerDeclined: false, lessons: {} });

export function useProgress(): Progress {
  return useObservable(progress);
}

export function declineOffer(): void {
  progress.change({ offerDeclined: true });
}

export function placeIn(game: GameId): Place | undefined {
  return progress.get().lessons[game];
}

export function keepPlace(game: GameId, step: number, atEnd = false): void {
  progress.update(({ offerDeclined, lessons }) => {
    const finished = atEnd || (lessons[game]?.finished ?? false);
    return { offerDeclined, lessons: { ...lessons, [game]: { step, atEnd, finished } } };
  });
}
