// Runs frames until someone must decide.
import { present } from '../../../core/assert.ts';
import type { Seat } from '../../../core/rules.ts';
import { boxOf } from '../cards/box.ts';
import { advanceAttack, askAttack } from '../effects/attacks.ts';
import type { Frame, Question } from '../effects/frames.ts';
import { advanceEffect, askEffect } from '../effects/interpreter.ts';
import { act, turnOptions, turnRefusal } from './actions.ts';
import { type Choice, type Prompt, type Reason, sameChoice } from './choices.ts';
import { advanceEnd, askEnd } from './end-of-turn.ts';
import type { Emit } from './events.ts';
import { PLAY_LIMITS, weightOfStep } from './limits.ts';
import { chooseCharacter } from './setup.ts';
import { playerAt, type State } from './state.ts';

const TURN: Prompt = { kind: 'turn' };

function topFrame({ frames }: State): Frame | undefined {
  return frames.length === 0 ? undefined : frames[frames.length - 1];
}

function ask(state: State, frame: Frame): Question | undefined {
  if (frame.kind === 'effect') return askEffect(state, frame);
  return frame.kind === 'attack' ? askAttack(state, frame) : askEnd(state, frame);
}

function advance(state: State, frame: Frame, choice: Choice | undefined, emit: Emit): void {
  if (frame.kind === 'effect') advanceEffect(state, frame, choice, emit);
  else if (frame.kind === 'attack') advanceAttack(state, frame, choice, emit);
  else advanceEnd(state, frame, choice, emit);
}

/** S4.16: whatever is resolving is dropped, though a turn that is ending still ends. */
function cutShort(state: State, emit: Emit): void {
  const cause = state.frames.findLast((frame) => frame.kind !== 'end')?.card;
  state.frames = state.frames.flatMap((frame) =>
    frame.kind === 'end' ? { ...frame, pending: frame.pending && [] } : [],
  );
  emit?.({ type: 'limitReached', seat: state.turn.seat, limit: 'steps', cause });
}

/** The question at which `apply` last stopped. `decision` hands it over once, and otherwise asks again. */
let waiting: { state: State; question: Question } | undefined;

function questionOf(state: State, frame: Frame): Question {
  const question = waiting?.state === state ? waiting.question : ask(state, frame);
  waiting = undefined;
  return present(question, 'question');
}

export function apply(state: State, _seat: Seat, choice: Choice, emit?: Emit): void {
  waiting = undefined;
  const answered = topFrame(state);
  if (answered) advance(state, answered, choice, emit);
  else if (state.phase === 'characters' && choice.kind === 'card') chooseCharacter(state, choice.card, emit);
  else act(state, choice, emit);
  let steps = 0;
  for (let frame = topFrame(state); frame; frame = topFrame(state)) {
    const asked = ask(state, frame);
    if (asked && (asked.options.length > 1 || asked.secret)) {
      state.decider = asked.decider;
      waiting = { state, question: asked };
      return;
    }
    if (frame.kind === 'effect') steps += weightOfStep(playerAt(state, frame.seat).owned.length);
    if (steps <= PLAY_LIMITS.steps) advance(state, frame, asked?.options[0], emit);
    else {
      cutShort(state, emit);
      steps = 0;
    }
  }
  state.decider = state.turn.seat;
}

export function decision(state: State, seat: Seat): { prompt: Prompt; options: Choice[] } {
  if (state.result || seat !== state.decider) throw new Error(`Seat ${seat} has nothing to decide`);
  const frame = topFrame(state);
  if (frame) {
    const { prompt, options } = questionOf(state, frame);
    return { prompt, options };
  }
  if (state.phase === 'turn') return { prompt: TURN, options: turnOptions(state) };
  const options = state.offered.map((card): Choice => ({ kind: 'card', card }));
  return { prompt: { kind: 'character', partner: playerAt(state, seat).character !== null }, options };
}

export function refusal(state: State, seat: Seat, choice: Choice): Reason | undefined {
  if (state.result) return { code: 'gameOver' };
  if (seat !== state.decider) return { code: 'notYourDecision' };
  if (state.frames.length === 0 && state.phase === 'turn') {
    return turnRefusal(state, choice, 'card' in choice ? boxOf(state).byId[choice.card] : undefined);
  }
  return decision(state, seat).options.some((option) => sameChoice(option, choice))
    ? undefined
    : { code: 'notAnOption' };
}
