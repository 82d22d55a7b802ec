import { useState } from 'react';
import { messageOf } from '../../../core/error-message.ts';

interface Attempt {
  busy: boolean;
  /** Why the latest attempt failed. */
  failure: string | undefined;
  attempt(work: () => Promise<unknown>): Promise<void>;
  dismiss(): void;
}

/** For work that a click starts and that may fail, such as storing a game. */
export function useAttempt(): Attempt {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const attempt = async (work: () => Promise<unknown>): Promise<void> => {
    setBusy(true);
    setFailure(undefined);
    try {
      await work();
    } catch (error) {
      setFailure(messageOf(error));
    }
    setBusy(false);
  };
  return { busy, failure, attempt, dismiss: () => setFailure(undefined) };
}
