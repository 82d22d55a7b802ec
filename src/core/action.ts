import type { Call, GameTypes, Rules, Seat, Sink } from './rules.ts';

/** A move before it has happened. */
export type Action<G extends GameTypes> =
  { kind: 'choice'; seat: Seat; choice: G['choice'] } | { kind: 'call'; call: Call };

/** A recorded move without its events, patch and result. */
export function actionOf<G extends GameTypes>(move: Action<G>): Action<G> {
  return move.kind === 'call'
    ? { kind: 'call', call: move.call }
    : { kind: 'choice', seat: move.seat, choice: move.choice };
}

/** A choice must be legal. */
export function perform<G extends GameTypes>(
  rules: Rules<G>,
  state: G['state'],
  action: Action<G>,
  events?: Sink<G['event']>,
): void {
  if (action.kind === 'call') rules.referee(state, action.call, events);
  else rules.apply(state, action.seat, action.choice, events);
}
