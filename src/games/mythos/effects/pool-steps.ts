// Steps on Chakra, points and the Edge.

import { opponentOf } from '../rules/basics.ts';
import { ACCEPT, type Choice } from '../rules/choices.ts';
import { amountOf } from '../rules/queries.ts';
import type { State } from '../rules/state.ts';
import { addChakra } from '../rules/zones.ts';
import { type EffectFrame, newMemo, question } from './frames.ts';
import { always, amountOptions, answer, causeOf, never, type StepHandlers, sideOf } from './step.ts';
import type { PoolStep } from './vocabulary.ts';

function opponentsChakra(state: State, frame: EffectFrame): number {
  return state.players[opponentOf(frame.side)].chakra;
}

/** M11.5. */
function canSeizeEdge(state: State, frame: EffectFrame, { lock }: { lock: boolean }): boolean {
  return !state.edgeLocked && (lock || state.edge !== frame.side);
}

export const poolSteps: StepHandlers<PoolStep> = {
  gainChakra: {
    able: (state, frame, step) => amountOf(state, frame, step.amount) > 0,
    run(state, frame, step, _, emit) {
      addChakra(state, sideOf(frame, step.who), amountOf(state, frame, step.amount), emit, causeOf(state, frame));
    },
  },
  pay: {
    ask: (state, { side }, { amount }) =>
      state.players[side].chakra >= amount ? question(side, { kind: 'pay', amount }, [ACCEPT]) : undefined,
    able: never,
    run(state, frame, { amount }, _, emit) {
      const count = state.players[frame.side].chakra >= amount ? amount : 0;
      addChakra(state, frame.side, 0 - count, emit, causeOf(state, frame));
      frame.memo = newMemo(count);
    },
  },
  declare: {
    ask(_state, { side }, { most }) {
      const zero: Choice = { kind: 'amount', amount: 0 };
      return question(side, { kind: 'amount', of: 'declared' }, [zero, ...amountOptions(most)]);
    },
    able: never,
    run(state, frame, _, choice, emit) {
      const { amount } = answer(choice, 'amount');
      frame.memo = newMemo(amount);
      emit?.({ type: 'declared', side: frame.side, amount, cause: causeOf(state, frame) });
    },
  },
  opponentPays: {
    able: (state, frame) => opponentsChakra(state, frame) > 0,
    run(state, frame, step, _, emit) {
      const amount = Math.min(step.amount, opponentsChakra(state, frame));
      addChakra(state, opponentOf(frame.side), 0 - amount, emit, causeOf(state, frame));
    },
  },
  stealChakra: {
    able: (state, frame) => opponentsChakra(state, frame) > 0,
    run(state, frame, step, _, emit) {
      // M14.21.
      const amount = Math.min(step.amount, opponentsChakra(state, frame));
      addChakra(state, opponentOf(frame.side), 0 - amount, emit, causeOf(state, frame));
      addChakra(state, frame.side, amount, emit, causeOf(state, frame));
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
      addChakra(state, frame.side, 0 - count, emit, causeOf(state, frame));
      frame.memo = newMemo(count);
    },
  },
  gainPoints: {
    able: always,
    run(state, frame, { amount }, _, emit) {
      state.players[frame.side].points += amount;
      emit?.({ type: 'points', side: frame.side, amount, cause: causeOf(state, frame) });
    },
  },
  seizeEdge: {
    able: canSeizeEdge,
    run(state, frame, step, _, emit) {
      if (!canSeizeEdge(state, frame, step)) return;
      state.edge = frame.side;
      state.edgeLocked = step.lock;
      emit?.({ type: 'edge', side: frame.side, locked: step.lock, cause: causeOf(state, frame) });
    },
  },
};
