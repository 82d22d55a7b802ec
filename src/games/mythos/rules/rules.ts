import type { Rules } from '../../../core/rules.ts';
import { fromPosition, toPosition } from '../positions/position.ts';
import type { Mythos } from '../types.ts';
import { apply, decision, refusal } from './engine.ts';
import { discloses, eventFor } from './events.ts';
import { endGame } from './round.ts';
import { sample } from './sample.ts';
import { start } from './setup.ts';
import { cloneState } from './state.ts';
import { view } from './view.ts';

export const rules: Rules<Mythos> = {
  start,
  waitingOn: (state) => (state.result ? [] : [state.decider]),
  decision,
  refusal,
  apply,
  // M1.10.
  referee: (state, call, emit) => endGame(state, call.seat === 0 ? 1 : 0, 'concession', emit),
  result: (state) => state.result ?? undefined,
  view,
  eventFor,
  discloses,
  clone: cloneState,
  sample,
  toPosition,
  fromPosition,
};
