// What a lesson's coach or a hint shows and points at on the table.
import { use } from 'react';
import type { Viewer } from '../../../core/rules.ts';
import { isSameChoice } from '../../../core/same-choice.ts';
import { listed } from '../../../words/lists.ts';
import { t } from '../../../words/messages.ts';
import { LiveTableContext } from './live-table.ts';
import { type Coaching, SceneContext } from './scene.ts';

export interface Guide extends Coaching {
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
  /** The signs of the advised moves that begin or end here. */
  'data-advised'?: string;
  'aria-description'?: string;
}

/** The table's guide, once the table has caught up with what it speaks of. */
export function useDueGuide(): Guide | undefined {
  const live = use(LiveTableContext);
  const guide = live?.table.guide;
  if (!guide) return undefined;
  const { viewer, question, beats } = live.shown;
  return viewer === guide.viewer && question === guide.question && beats.length === 0 ? guide : undefined;
}

function isAmong(choices: readonly unknown[], move: unknown): boolean {
  return move !== undefined && choices.some((choice) => isSameChoice(choice, move));
}

function signed(signs: string[]): Pick<Marks, 'data-advised' | 'aria-description'> {
  if (signs.length === 0) return {};
  const values = { count: signs.length, signs: listed(signs) };
  return {
    'data-advised': signs.join('·'),
    'aria-description': t('{count, plural, one {Move} other {Moves}} {signs} of the advice', values),
  };
}

/** Gives the attributes of a part of the table: whether it is lit, pointed at, or numbered by advice. */
export function useMarks(): (part: Part) => Marks {
  const strict = use(LiveTableContext)?.table.guide?.strict;
  const marked = use(SceneContext)?.marked ?? [];
  const picked = marked.find(({ isPicked }) => isPicked);
  const { move = picked?.choice, spots } = useDueGuide() ?? {};
  return ({ choices = [], targetOf = [], spot, lit }) => {
    const here = marked.filter(
      (each) => each.spots.some((one) => one === spot) || isAmong([...choices, ...targetOf], each.choice),
    );
    const signs = signed(here.map(({ sign }) => sign));
    if (isAmong(choices, move)) return { ...signs, 'data-lit': lit, 'data-pointed': 'move' };
    const named = spots?.find((each) => each === spot);
    const isTarget = isAmong(targetOf, move) || here.some((each) => each === picked);
    return { ...signs, 'data-lit': lit && !strict, 'data-pointed': named ?? (isTarget ? 'target' : undefined) };
  };
}
