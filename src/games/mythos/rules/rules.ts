import type { Rules } from '../../../core/rules.ts';
import { fromPosition, toPosition } from '../positions/position.ts';
import type { Mythos } from '../types.ts';
import { referee } from './calls.ts';
import { cloneState } from './clone.ts';
import { apply, decision, randomOption, refusal } from './engine.ts';
import { discloses, eventFor } from './events.ts';
import { sample } from './sample.ts';
import { start } from './setup.ts';
import { figuresOf, view } from './view.ts';

export const rules: Rules<Mythos> = {
  start,
  waitingOn: (state) => (state.result ? [] : [state.decider]),
  decision,
  randomOption,
  refusal,
  apply,
  referee,
  result: (state) => state.result ?? undefined,
  view,
  figures: figuresOf,
  eventFor,
  discloses,
  clone: cloneState,
  sample,
  toPosition,
  fromPosition,
};
