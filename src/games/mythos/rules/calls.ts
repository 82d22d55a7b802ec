// Calls from the host: a concession, the end of time (E6) and a chess clock running out (E7).
import type { Call } from '../../../core/rules.ts';
import { opponentOf, type Side, sideSchema } from './basics.ts';
import { run } from './engine.ts';
import type { Emit } from './events.ts';
import { endGame } from './round.ts';
import type { State } from './state.ts';

/** E6.1, E6.2, E6.6, E6.8. */
function turnsStillDue({ phase, players, turn }: State): number {
  if (phase === 'evaluation' || phase === 'end') return 0;
  return players[opponentOf(turn.side)].passed ? 1 : 2;
}

function callTime(state: State, emit: Emit): void {
  if (state.lastTurns !== null) return;
  state.lastTurns = turnsStillDue(state);
  // E6.4.
  state.edgeLocked = true;
  emit?.({ type: 'timeCalled', turns: state.lastTurns });
  // The pending question may have been whether to take the Edge.
  run(state, emit);
}

function runOut(state: State, side: Side, emit: Emit): void {
  if (state.players[side].outOfTime) return;
  state.players[side].outOfTime = true;
  emit?.({ type: 'outOfTime', side });
  run(state, emit);
}

export function referee(state: State, call: Call, emit?: Emit): void {
  if (state.result) return;
  if (call.kind === 'time') callTime(state, emit);
  else if (call.kind === 'outOfTime') runOut(state, sideSchema.parse(call.seat), emit);
  // M1.10.
  else endGame(state, opponentOf(sideSchema.parse(call.seat)), 'concession', emit);
}
