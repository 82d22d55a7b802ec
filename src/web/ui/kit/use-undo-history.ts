import { useState } from 'react';
import { useWindowEvent } from '../../platform/device/use-window-event.ts';

const STEPS_KEPT = 200;

interface Steps<Draft> {
  past: Draft[];
  future: Draft[];
  /** The field that was last typed in. */
  typing?: string;
}

export interface History<Draft> {
  /** Successive changes with the same `typing` are one step. */
  commit(next: Draft, typing?: string): void;
  /** Absent when there is no such step. */
  undo?(): void;
  redo?(): void;
}

export function useHistory<Draft extends object>(draft: Draft, store: (draft: Draft) => void): History<Draft> {
  const [{ past, future, typing }, setSteps] = useState<Steps<Draft>>({ past: [], future: [] });
  const go = (next: Draft, steps: Steps<Draft>): void => {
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

/** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. A text field keeps its own. */
export function useUndoKeys(undo: (() => void) | undefined, redo: (() => void) | undefined): void {
  useWindowEvent('keydown', (event) => {
    const key = event.key.toLowerCase();
    const inField = event.target instanceof Element && event.target.matches('input, textarea');
    if (inField || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)?.();
  });
}
