// Steps on Chakra, points and the Edge.
import type { State } from '../rules/state.ts';
import { opponentOf } from '../rules/terms.ts';
import { addChakra } from '../rules/zones.ts';
import { type EffectFrame, NOTHING, question } from './frames.ts';
import { always, amountOptions, causeOf, never, type StepHandlers, sideOf } from './step.ts';
import type { PoolStep } from './vocabulary.ts';

function opponentsChakra(state: State, frame: EffectFrame): number {
  return state.players[opponentOf(frame.side)].chakra;
}

/** M11.5. */
function canSeizeEdge(state: State, frame: EffectFrame): boolean {
  return !state.edgeLocked || state.edge === frame.side;
}

export const poolSteps: StepHandlers<PoolStep> = {
  gainChakra: {
    able: always,
    run(state, frame, step, _, emit) {
      addChakra(state, sideOf(frame, step.who), step.amount, emit, causeOf(frame));
    },
  },
  opponentPays: {
    able: (state, frame) => opponentsChakra(state, frame) > 0,
    run(state, frame, step, _, emit) {
      const amount = Math.min(step.amount, opponentsChakra(state, frame));
      addChakra(state, opponentOf(frame.side), -amount, emit, causeOf(frame));
    },
  },
  stealChakra: {
    able: (state, frame) => opponentsChakra(state, frame) > 0,
    run(state, frame, step, _, emit) {
      // M14.21.
      const amount = Math.min(step.amount, opponentsChakra(state, frame));
      addChakra(state, opponentOf(frame.side), -amount, emit, causeOf(frame));
      addChakra(state, frame.side, amount, emit, causeOf(frame));
    },
  },
  spendChakra: {
    ask(state, { side }) {
      const { chakra } = state.players[side];
      return chakra > 0 ? question(side, { kind: 'amount', of: 'chakra' }, amountOptions(chakra)) : undefined;
    },
    able: never,
    run(state, frame, _, choice, emit) {
      const count = choice?.kind === 'amount' ? choice.amount : 0;
      addChakra(state, frame.side, -count, emit, causeOf(frame));
      frame.memo = { ...NOTHING, count };
    },
  },
  gainPoints: {
    able: always,
    run(state, frame, { amount }, _, emit) {
      state.players[frame.side].points += amount;
      emit?.({ type: 'points', side: frame.side, amount, cause: causeOf(frame) });
    },
  },
  seizeEdge: {
    able: canSeizeEdge,
    run(state, frame, _step, _, emit) {
      if (!canSeizeEdge(state, frame)) return;
      state.edge = frame.side;
      state.edgeLocked = true;
      emit?.({ type: 'edge', side: frame.side, locked: true, cause: causeOf(frame) });
    },
  },
};
