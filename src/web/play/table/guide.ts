// What a lesson's coach or a hint shows and points at on the table.
import { type ReactNode, use } from 'react';
import type { Viewer } from '../../../core/rules.ts';
import { isSameChoice } from '../../../core/same-choice.ts';
import { LiveTableContext } from './live-table.ts';

export interface Guide {
  /** A row above the table. */
  panel: ReactNode;
  /** It is shown only to this viewer, and only while this question is on the table. */
  viewer: Viewer;
  question: number;
  /** Changes whenever it says something new, so that the keyboard's focus follows. */
  id: string;
  /** Takes the place of the prompt line's words. */
  prompt?: string;
  move?: unknown;
  /** Named parts of the table to point at. */
  spots?: string[];
  /** A lesson: nothing lights up but the move, and nobody concedes. */
  strict?: boolean;
}

export interface Part {
  /** The choices that a press here makes, or begins. */
  choices?: readonly unknown[];
  /** Those that begin elsewhere and end here. */
  targetOf?: readonly unknown[];
  spot?: string;
  /** Whether it would be lit with no guide. */
  lit?: boolean;
}

interface Marks {
  'data-lit': boolean | undefined;
  /** `move`, `target`, or the spot's name. */
  'data-pointed': string | undefined;
}

/** The table's guide, once the table has caught up with what it speaks of. */
export function useDueGuide(): Guide | undefined {
  const live = use(LiveTableContext);
  const guide = live?.table.guide;
  if (!guide) return undefined;
  const { viewer, question, beats } = live.shown;
  return viewer === guide.viewer && question === guide.question && beats.length === 0 ? guide : undefined;
}

/** Gives the attributes of a part of the table: whether it is lit, and whether it is pointed at. */
export function useMarks(): (part: Part) => Marks {
  const strict = use(LiveTableContext)?.table.guide?.strict;
  const { move, spots } = useDueGuide() ?? {};
  const hasMove = (choices: readonly unknown[]): boolean =>
    move !== undefined && choices.some((choice) => isSameChoice(choice, move));
  return ({ choices = [], targetOf = [], spot, lit }) => {
    if (hasMove(choices)) return { 'data-lit': lit, 'data-pointed': 'move' };
    const named = spots?.find((each) => each === spot);
    return { 'data-lit': lit && !strict, 'data-pointed': named ?? (hasMove(targetOf) ? 'target' : undefined) };
  };
}
