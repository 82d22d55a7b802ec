// Lines that triggered together: who orders them (M13.5, M13.6), and when the order is worth asking for.

import { compiled } from '../cards/pinned.ts';
import type { Side } from '../rules/basics.ts';
import { type Choice, sameChoice } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import { mapped, withoutOne } from '../rules/lists.ts';
import { findCharacter, type State } from '../rules/state.ts';
import { characterHas } from '../rules/traits.ts';
import {
  effectFrame,
  type Fired,
  isMissions,
  NOTHING,
  newMemo,
  type Question,
  question,
  type TriggersFrame,
} from './frames.ts';
import { HAS } from './line-kinds.ts';
import { causeAt, programAt } from './step.ts';
import type { Condition, Step } from './vocabulary.ts';

/** Whether a step is unaffected by the order of triggers: a plain gain, or a Character acting only on itself. */
function keepsToItself(step: Step): boolean {
  if (step.kind === 'powerup') return true;
  if ('target' in step) return step.target.kind === 'self' && step.kind !== 'defeat' && step.kind !== 'hide';
  return step.kind === 'gainChakra' || step.kind === 'gainPoints' || step.kind === 'draw' || step.kind === 'provided';
}

/** Order matters between two choices, since whoever chooses second knows more. */
function chooses(step: Step): boolean {
  return step.kind === 'move' || (step.kind === 'powerup' && step.target.kind === 'one');
}

function leaves(step: Step): boolean {
  return step.kind === 'move' || step.kind === 'returnToHand';
}

function couldTip(state: State, condition: Condition, other: Fired): boolean {
  const { steps } = programAt(state, other);
  if (condition.kind === 'emptyHand') return steps.some(({ kind }) => kind === 'draw' || kind === 'returnToHand');
  if (condition.kind !== 'count') return condition.kind !== 'attachment' || steps.some(leaves);
  const { traits } = condition.of;
  const source = findCharacter(state, other.source);
  const counted = !traits || (source !== undefined && characterHas(state, source, traits));
  return counted && steps.some(leaves);
}

/** Whether the result of `one` could depend on its order with `other`. When in doubt, true. */
function dependsOn(state: State, one: Fired, other: Fired): boolean {
  const { steps } = programAt(state, one);
  const theirs = programAt(state, other).steps;
  if (steps.every(({ kind }) => kind === 'opponentPays')) return theirs.some(({ kind }) => kind === 'gainChakra');
  if (!steps.every(keepsToItself)) return true;
  // M19.4: it suppresses another Character if its target leaves first.
  if (compiled(state, one.card).has & HAS.unfixed && one.side !== other.side && theirs.some(leaves)) return true;
  if (steps.some(chooses) && theirs.some(chooses) && (one.side !== other.side || steps.some(leaves))) return true;
  return steps.some((step) => step.kind === 'provided' && couldTip(state, step.condition, other));
}

function optionFor(fired: Fired): Choice {
  return { kind: 'line', ...causeAt(fired, fired.line) };
}

function eligible(frame: TriggersFrame): readonly Fired[] {
  if (frame.pending.length < 2) return frame.pending;
  const ofCards = frame.pending.filter((fired) => !isMissions(fired));
  return ofCards.length > 0 ? ofCards : frame.pending;
}

/** M13.5. */
function orderingSide({ phase, turn, edge }: State): Side {
  return phase === 'action' ? turn.side : edge;
}

export function askTriggers(state: State, frame: TriggersFrame): Question | undefined {
  return frame.pending.length < 2 ? undefined : askOrder(state, frame);
}

function askOrder(state: State, frame: TriggersFrame): Question | undefined {
  const open = eligible(frame);
  if (!open.some((one) => open.some((other) => one !== other && dependsOn(state, one, other)))) return undefined;
  const options = mapped(open, optionFor).filter(
    (option, index, all) => all.findIndex((o) => sameChoice(o, option)) === index,
  );
  return question(orderingSide(state), { kind: 'order' }, options);
}

function chosen(frame: TriggersFrame, choice: Choice): Fired | undefined {
  return eligible(frame).find((fired) => sameChoice(optionFor(fired), choice));
}

export function advanceTriggers(state: State, frame: TriggersFrame, choice: Choice | undefined, emit: Emit): void {
  if (frame.pending.length > 1) {
    emit?.note?.({
      kind: 'ordered',
      frame,
      by: orderingSide(state),
      isTurnPlayer: state.phase === 'action',
      isMissionLast: eligible(frame).length < frame.pending.length,
      isAsked: choice !== undefined,
    });
  }
  const next = choice ? chosen(frame, choice) : eligible(frame)[0];
  if (!next) {
    state.frames.pop();
    return;
  }
  frame.pending = withoutOne(frame.pending, next);
  const memo = next.subject === null ? NOTHING : newMemo(0, [next.subject]);
  state.frames.push(effectFrame(next, !programAt(state, next).optional, null, memo));
}
