import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { messageOf } from '../../../core/error-message.ts';

export interface Action<Input = void, Result = unknown> {
  /** Never rejects. Resolves with whether the work was done: false if it failed, or was ignored as a second tap. */
  run(input: Input): Promise<boolean>;
  isPending: boolean;
  isSuccess: boolean;
  data: Result | undefined;
  error: Error | null;
  /** `error` in words for the player. */
  failure: string | undefined;
  reset(): void;
}

export interface ActionOptions<Input> {
  /** Where one action serves many controls: only a run with the key of one still under way is a second tap. */
  keyOf?(input: Input): string;
}

/** A mutation for work that a person starts and that may fail, on the server or in the browser. */
export function useAction<Input = void, Result = unknown>(
  work: (input: Input) => Result | Promise<Result>,
  { keyOf }: ActionOptions<Input> = {},
): Action<Input, Result> {
  // The mutation's own error is the latest run's, and would lose that of a run with another key.
  const [error, setError] = useState<Error | null>(null);
  const mutation = useMutation({
    mutationFn: (start: () => Promise<Result>) => start(),
    onError: (failed) => setError(failed),
    // The cache would otherwise hold on to passwords and files.
    gcTime: 0,
  });
  // A ref, since `isPending` changes only with the next render and two taps can come before it.
  const underWay = useRef(new Set<string>()).current;
  const run = async (input: Input): Promise<boolean> => {
    const key = keyOf?.(input) ?? '';
    if (underWay.has(key)) return false;
    underWay.add(key);
    setError(null);
    // Begun within the tap, so that it sees what was on screen, and may do what browsers allow only to a gesture.
    const started = (async () => work(input))();
    const [outcome] = await Promise.allSettled([started, mutation.mutateAsync(() => started)]);
    underWay.delete(key);
    return outcome.status === 'fulfilled';
  };
  const reset = (): void => {
    setError(null);
    // While work is under way, the action must go on showing as pending.
    if (underWay.size === 0) mutation.reset();
  };
  const { isPending, isSuccess, data } = mutation;
  return { run, isPending, isSuccess, data, error, failure: error ? messageOf(error) : undefined, reset };
}
