import { useState } from 'react';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { useUndoKeys } from '../../../ui/kit/use-undo-history.ts';
import { type Cards, keyOf } from './edits.ts';

const STEPS_KEPT = 200;

interface History {
  steps: Cards[];
  at: number;
  /** The step that an undo or redo has asked for. */
  aim?: number;
}

export interface Undo {
  /** Absent when there is no such step. */
  undo?(): void;
  redo?(): void;
}

/** Follows the deck itself, so that a change from anywhere can be undone: a suggestion, an auto-build, another tab. */
export function useUndo(deck: Deck, onChange: (deck: Deck) => void): Undo {
  const [{ steps, at, aim }, setHistory] = useState<History>({ steps: [deck], at: 0 });
  const isAt = (step: number): boolean => steps[step] !== undefined && keyOf(steps[step]) === keyOf(deck);
  if (!isAt(at)) {
    const longer = [...steps.slice(0, at + 1), deck].slice(-STEPS_KEPT);
    setHistory(aim !== undefined && isAt(aim) ? { steps, at: aim } : { steps: longer, at: longer.length - 1 });
  }
  const goTo = (step: number): (() => void) | undefined => {
    const cards = steps[step];
    if (!cards) return undefined;
    return () => {
      setHistory({ steps, at, aim: step });
      onChange({ ...deck, cards: cards.cards, missions: cards.missions });
    };
  };
  const [undo, redo] = [goTo(at - 1), goTo(at + 1)];
  useUndoKeys(undo, redo);
  return { undo, redo };
}
