// The choice between an altered line and the line as printed (M13.23).
import { ACCEPT, type Choice, DECLINE } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import type { State } from '../rules/state.ts';
import type { Fork } from './fork.ts';
import { type EffectFrame, type Question, question, supposing } from './frames.ts';
import { handlerAt } from './handlers.ts';
import type { Program } from './program.ts';
import { causeOf, programAt } from './step.ts';

/** The fork that the line has reached, if its player has yet to choose between the altered and printed line. */
export function forkAt({ fork }: Program, frame: EffectFrame): Fork | undefined {
  return fork?.step === frame.step && !frame.altered ? fork : undefined;
}

function canAct(state: State, frame: EffectFrame): boolean {
  const program = programAt(state, frame);
  const step = program.steps[frame.step];
  if (!step) return false;
  const handler = handlerAt(program, frame.step);
  return handler.ask?.(state, frame, step) !== undefined || handler.able(state, frame, step);
}

/** While the whole line can still be declined, a version of it that would do nothing is not offered. */
export function askAlter(state: State, frame: EffectFrame, { unaltered, boon }: Fork): Question {
  const altered = canAct(state, frame);
  const plain = canAct(state, supposing(frame, 'line', unaltered));
  const isOpen = frame.accepted ? altered || plain : altered && plain;
  return question(frame.side, { kind: 'alter', boon }, isOpen ? [ACCEPT, DECLINE] : [plain ? DECLINE : ACCEPT]);
}

export function advanceAlter(
  state: State,
  frame: EffectFrame,
  fork: Fork,
  choice: Choice | undefined,
  emit: Emit,
): void {
  if (choice?.kind === 'accept') {
    frame.altered = true;
    return;
  }
  if (emit && askAlter(state, frame, fork).options.length > 1)
    emit({ type: 'declined', side: frame.side, cause: causeOf(state, frame), altering: true });
  else emit?.note?.({ kind: 'notOffered', cause: causeOf(state, frame) });
  frame.line = fork.unaltered;
}
