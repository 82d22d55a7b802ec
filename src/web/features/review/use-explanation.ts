import { useMemo } from 'react';
import { type Reviewed, taskAt } from '../../../analysis/review.ts';
import type { Explained } from '../../../analysis/review-verdicts.ts';
import type { ExplainRequest } from '../../../analysis/review-work.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Thinking, thinkerOf, useThinking } from '../../play/hint/use-thinking.tsx';
import { spawn } from './use-review.ts';

const explainer = thinkerOf<ExplainRequest, Explained>(spawn);

/** The best moves at a seat's decision `at`, if one is given, with their reasons and lines. */
export function useExplanation(reviewed: Reviewed, seat: Seat, at?: number, tried?: unknown): Thinking<Explained> {
  const request = useMemo(
    () => (at === undefined ? undefined : { task: taskAt(reviewed, seat, at), tried }),
    [reviewed, seat, at, tried],
  );
  return useThinking(explainer, reviewed.game.id, request);
}
