import { useState } from 'react';
import type { Draft } from '../../../../games/shippuden/packs/draft.ts';

const STEPS_KEPT = 200;

interface Steps {
  past: Draft[];
  future: Draft[];
  /** The field that was last typed in. */
  typing?: string;
}

interface History {
  /** Successive changes with the same `typing` are one step. */
  commit(next: Draft, typing?: string): void;
  /** Absent when there is no such step. */
  undo?(): void;
  redo?(): void;
}

export function useHistory(draft: Draft, store: (draft: Draft) => void): History {
  const [{ past, future, typing }, setSteps] = useState<Steps>({ past: [], future: [] });
  const go = (next: Draft, steps: Steps): void => {
    setSteps(steps);
    store(next);
  };
  const [before, after] = [past.at(-1), future.at(-1)];
  return {
    commit(next, field) {
      const joined = field !== undefined && field === typing;
      go(next, { past: joined ? past : [...past, draft].slice(-STEPS_KEPT), future: [], typing: field });
    },
    undo: before && (() => go(before, { past: past.slice(0, -1), future: [...future, draft] })),
    redo: after && (() => go(after, { past: [...past, draft], future: future.slice(0, -1) })),
  };
}
