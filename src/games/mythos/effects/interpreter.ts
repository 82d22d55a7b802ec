// Runs a card's lines, one step at a time.
import { compiled } from '../cards/catalogue.ts';
import { ACCEPT, type Choice, DECLINE } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import { findCharacter, type State, topOf } from '../rules/state.ts';
import { cardSteps } from './card-steps.ts';
import { characterStep } from './character-steps.ts';
import { controlSteps } from './control-steps.ts';
import { type ArrivalFrame, type EffectFrame, effectFrame, NOTHING, type Question, question } from './frames.ts';
import { playSteps } from './play-steps.ts';
import { poolSteps } from './pool-steps.ts';
import { variantFor } from './program.ts';
import { causeOf, programAt, type StepHandler, sideOf } from './step.ts';
import { hasTarget } from './targets.ts';
import type { Step } from './vocabulary.ts';

const handlers = { ...poolSteps, ...cardSteps, ...playSteps, ...controlSteps };

function handlerFor(step: Step): StepHandler<Step> {
  return 'target' in step ? characterStep : handlers[step.kind];
}

/** An optional line is accepted or declined with its first real step, so that it costs one question, not two. */
export function askEffect(state: State, frame: EffectFrame): Question | undefined {
  const { steps, boon } = programAt(frame);
  const step = steps[frame.step];
  if (!step) return undefined;
  const handler = handlerFor(step);
  const asked = handler.ask?.(state, frame, step);
  if (frame.accepted) return asked;
  if (asked) {
    asked.options.push(DECLINE);
    return asked;
  }
  return handler.able(state, frame, step) ? question(frame.side, { kind: 'use', boon }, [ACCEPT, DECLINE]) : undefined;
}

/** Whether the line asks for a discard as a price, and what it pays for could hit nothing. */
export function isFutile(state: State, frame: EffectFrame): boolean {
  const [price, guard, reward] = programAt(frame).steps.slice(frame.step);
  if (price?.kind !== 'discard' || guard?.kind !== 'provided' || !reward) return false;
  if (reward.kind === 'discard') return state.players[sideOf(frame, reward.hand)].hand.length === 0;
  return 'target' in reward && reward.target.kind === 'one' && !hasTarget(state, frame, reward);
}

function finish(state: State, frame: EffectFrame): void {
  state.frames.pop();
  const parent = state.frames.at(-1);
  if (parent?.kind === 'arrival') parent.memo = frame.accepted ? frame.memo : NOTHING;
}

export function advanceEffect(state: State, frame: EffectFrame, choice: Choice | undefined, emit: Emit): void {
  const step = programAt(frame).steps[frame.step];
  const declined = !frame.accepted && choice?.kind === 'decline';
  if (declined) emit?.({ type: 'declined', side: frame.side, cause: causeOf(frame) });
  if (!step || declined) {
    finish(state, frame);
    return;
  }
  if (choice) frame.accepted = true;
  if (frame.accepted || step.kind === 'provided') {
    if (handlerFor(step).run(state, frame, step, choice?.kind === 'accept' ? undefined : choice, emit) === 'again')
      return;
  } else frame.memo = NOTHING;
  frame.step++;
  frame.picks = [];
  frame.donePicking = false;
  frame.destinations = [];
}

export function advanceArrival(state: State, frame: ArrivalFrame): void {
  const { card, arrival } = frame;
  const instant = compiled(card).instants[frame.nextLine++];
  const character = findCharacter(state, frame.character);
  // M13.13.
  if (
    !instant ||
    !character ||
    character.hidden ||
    character.stack.length !== frame.height ||
    topOf(character).card !== card
  ) {
    state.frames.pop();
    return;
  }
  const line = variantFor(instant, arrival.tags);
  if (line === undefined) return;
  const fired = { card, line, side: character.controller, source: character.id, mission: character.mission };
  state.frames.push(effectFrame(fired, !programAt(fired).optional, arrival, frame.memo));
}
