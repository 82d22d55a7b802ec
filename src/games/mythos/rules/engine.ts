// Runs frames until someone must decide.

import { present } from '../../../core/assert.ts';
import { pick, type Random } from '../../../core/random.ts';
import type { Decision, Seat } from '../../../core/rules.ts';
import { forkAt } from '../effects/altering.ts';
import { advanceRehome, askRehome } from '../effects/attachment-steps.ts';
import { advanceFate, askFate } from '../effects/fates.ts';
import type { Frame, Question } from '../effects/frames.ts';
import { advanceArrival, advanceEffect, askEffect, isFutile } from '../effects/interpreter.ts';
import { advancePile, askPile } from '../effects/pile-order.ts';
import { causeOf, programAt } from '../effects/step.ts';
import { targetMiss } from '../effects/targets.ts';
import { advanceTriggers, askTriggers } from '../effects/trigger-order.ts';
import type { Mythos } from '../types.ts';
import { ACCEPT, type Cause, type Choice, DECLINE, PASS, type Prompt, type Reason, sameChoice } from './choices.ts';
import type { Emit } from './events.ts';
import type { TargetMiss } from './notes.ts';
import { advanceFlow } from './round.ts';
import { mulligan } from './setup.ts';
import { findCharacter, type State } from './state.ts';
import { randomTurn, takeTurn, turnOptions, turnRefusal } from './turn.ts';

interface Runner<F extends Frame> {
  ask?(state: State, frame: F): Question | undefined;
  advance(state: State, frame: F, choice: Choice | undefined, emit: Emit): void;
}

const RUNNERS: { [K in Frame['kind']]: Runner<Extract<Frame, { kind: K }>> } = {
  flow: { advance: advanceFlow },
  effect: { ask: askEffect, advance: advanceEffect },
  arrival: { advance: advanceArrival },
  triggers: { ask: askTriggers, advance: advanceTriggers },
  fate: { ask: askFate, advance: advanceFate },
  rehome: { ask: askRehome, advance: advanceRehome },
  pile: { ask: askPile, advance: advancePile },
};

function runnerOf({ kind }: Frame): Runner<Frame> {
  // Looking a key up costs more than testing for the commonest.
  if (kind === 'flow') return RUNNERS.flow;
  if (kind === 'effect') return RUNNERS.effect;
  return kind === 'arrival' ? RUNNERS.arrival : RUNNERS[kind];
}

/** E7.7. Ours: being made to reveal a Character or lose it is a compulsory choice. */
function forcedAnswer({ ask, options }: Question): Choice | undefined {
  return ask.kind !== 'revealOrDefeat' && options.some(({ kind }) => kind === 'decline') ? DECLINE : options[0];
}

/** Returns the question that someone must answer, if one is left open. */
function runFrames(state: State, emit: Emit): Question | null {
  while (state.frames.length > 0) {
    const frame = state.frames[state.frames.length - 1] as Frame;
    const runner = runnerOf(frame);
    const asked = runner.ask?.(state, frame);
    let choice = asked?.options[0];
    if (asked && (asked.options.length > 1 || asked.secret)) {
      if (!state.players[asked.decider].outOfTime) return asked;
      choice = forcedAnswer(asked);
    }
    runner.advance(state, frame, choice, emit);
  }
  return null;
}

/** The newest frame's question, as its player gets it. */
function putTo(state: State, { ask, options }: Question): Decision<Mythos> {
  const frame = state.frames.at(-1);
  const prompt: Prompt = ask;
  const cause = resolving(state);
  if (cause) prompt.cause = cause;
  if (frame?.kind === 'effect' && isFutile(state, frame)) prompt.futile = true;
  if (options[0]?.kind === 'decline' && options.length === 1 && 'wanted' in prompt) prompt.nothingFits = true;
  return { prompt, options };
}

function act(state: State, choice: Choice, emit: Emit): void {
  if (state.phase === 'mulligan') mulligan(state, state.turn.side, choice.kind === 'accept', emit);
  else takeTurn(state, state.turn.side, choice, emit);
}

export function run(state: State, emit: Emit): void {
  for (;;) {
    const open = runFrames(state, emit);
    state.asked = open && putTo(state, open);
    state.decider = open ? open.decider : state.turn.side;
    if (state.result || !state.players[state.decider].outOfTime) return;
    act(state, state.phase === 'mulligan' ? DECLINE : PASS, emit);
  }
}

export function apply(state: State, _seat: Seat, choice: Choice, emit?: Emit): void {
  const frame = state.frames.at(-1);
  state.asked = null;
  if (frame) runnerOf(frame).advance(state, frame, choice, emit);
  else act(state, choice, emit);
  run(state, emit);
}

/** The line being resolved. */
export function resolving(state: State): Cause | undefined {
  const frame = state.frames.at(-1);
  if (frame?.kind === 'fate') return frame.cause;
  return frame?.kind === 'effect' ? causeOf(state, frame) : undefined;
}

/** Why the effect that is asking for a target cannot have this one. Like a note, it may hold a secret. */
export function whyNotTarget(state: State, id: number): TargetMiss | undefined {
  const frame = state.frames.at(-1);
  const character = findCharacter(state, id);
  if (frame?.kind !== 'effect' || !character || forkAt(programAt(state, frame), frame)) return undefined;
  const step = programAt(state, frame).steps[frame.step];
  return step && 'target' in step ? targetMiss(state, frame, step, character) : undefined;
}

function isInTurn({ frames, phase }: State): boolean {
  return frames.length === 0 && phase === 'action';
}

export function decision(state: State, seat: Seat): Decision<Mythos> {
  if (state.result || seat !== state.decider) throw new Error(`Seat ${seat} has nothing to decide`);
  const frame = state.frames.at(-1);
  if (!frame) {
    if (state.phase === 'mulligan') return { prompt: { kind: 'mulligan' }, options: [DECLINE, ACCEPT] };
    return { prompt: { kind: 'turn' }, options: turnOptions(state, state.decider) };
  }
  const { prompt, options } = state.asked ?? putTo(state, present(runnerOf(frame).ask?.(state, frame), 'question'));
  return { prompt, options: options.slice() };
}

export function randomOption(state: State, seat: Seat, random: Random): Choice {
  return isInTurn(state) ? randomTurn(state, state.decider, random) : pick(decision(state, seat).options, random);
}

export function refusal(state: State, seat: Seat, choice: Choice): Reason | undefined {
  if (state.result) return { code: 'gameOver' };
  if (seat !== state.decider) return { code: 'notYourDecision' };
  if (isInTurn(state)) return turnRefusal(state, state.decider, choice);
  return decision(state, seat).options.some((option) => sameChoice(option, choice))
    ? undefined
    : { code: 'notAnOption' };
}
