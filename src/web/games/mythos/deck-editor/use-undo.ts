import { useState } from 'react';
import type { Conditions } from '../../../../games/mythos/decks/check.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { useUndoKeys } from '../../../ui/kit/use-undo-history.ts';
import { type Cards, keyOf } from './edits.ts';

type Format = Conditions['format'];

const STEPS_KEPT = 200;

interface Step extends Cards {
  format: Format;
}

interface History {
  steps: Step[];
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
export function useUndo(deck: Deck, format: Format, onChange: (deck: Deck, format: Format) => void): Undo {
  const now: Step = { ...deck, format };
  const [{ steps, at, aim }, setHistory] = useState<History>({ steps: [now], at: 0 });
  const isAt = (step: number): boolean => steps[step]?.format === format && keyOf(steps[step]) === keyOf(deck);
  if (!isAt(at)) {
    const longer = [...steps.slice(0, at + 1), now].slice(-STEPS_KEPT);
    setHistory(aim !== undefined && isAt(aim) ? { steps, at: aim } : { steps: longer, at: longer.length - 1 });
  }
  const goTo = (step: number): (() => void) | undefined => {
    const target = steps[step];
    if (!target) return undefined;
    return () => {
      setHistory({ steps, at, aim: step });
      onChange({ ...deck, cards: target.cards, missions: target.missions }, target.format);
    };
  };
  const [undo, redo] = [goTo(at - 1), goTo(at + 1)];
  useUndoKeys(undo, redo);
  return { undo, redo };
}
