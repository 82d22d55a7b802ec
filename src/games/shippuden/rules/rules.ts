import type { Rules } from '../../../core/rules.ts';
import { fromPosition, toPosition } from '../positions/position.ts';
import type { Shippuden } from '../types.ts';
import { cloneState } from './clone.ts';
import { endGame } from './end-of-turn.ts';
import { apply, decision, refusal } from './engine.ts';
import { discloses, eventFor } from './events.ts';
import { sample } from './sample.ts';
import { start } from './setup.ts';
import { view } from './view.ts';

export const rules: Rules<Shippuden> = {
  start,
  waitingOn: (state) => (state.result ? [] : [state.decider]),
  decision,
  refusal,
  apply,
  referee(state, call, emit) {
    if (call.kind !== 'concede') throw new Error('This game has no time limit and no chess clock');
    if (!state.result) endGame(state, 'concession', emit, call.seat);
  },
  result: (state) => state.result ?? undefined,
  view,
  figures: (state) => view(state, 'spectator').figures,
  eventFor,
  discloses,
  clone: cloneState,
  sample,
  toPosition,
  fromPosition,
};
