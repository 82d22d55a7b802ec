import { present } from '../../../core/assert.ts';
import { compiled } from '../cards/catalogue.ts';
import type { Cause, Choice, ChoiceOf } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import type { State } from '../rules/state.ts';
import { opponentOf, type Side } from '../rules/terms.ts';
import type { EffectFrame, Question } from './frames.ts';
import type { Program } from './program.ts';
import type { Step, Whose } from './vocabulary.ts';

export interface StepHandler<S extends Step> {
  /** The next question, until the step has all the answers that it needs. */
  ask?(state: State, frame: EffectFrame, step: S): Question | undefined;
  /** With nothing to ask, whether the step would do anything. Judged on public facts only. */
  able(state: State, frame: EffectFrame, step: S): boolean;
  /** Returns `again` to stay on this step. */
  run(state: State, frame: EffectFrame, step: S, choice: Choice | undefined, emit: Emit): 'again' | undefined;
}

export type StepHandlers<S extends Step> = { [K in S['kind']]: StepHandler<Extract<S, { kind: K }>> };

/** For steps that act only through an answer. */
export const never = (): boolean => false;
export const always = (): boolean => true;

export function programAt({ card, line }: Pick<EffectFrame, 'card' | 'line'>): Program {
  return present(compiled(card).programs[line], 'program');
}

export function causeOf(frame: EffectFrame): Cause {
  const line = programAt(frame).lineOf[frame.step] ?? frame.line;
  return frame.source === null ? { card: frame.card, line } : { card: frame.card, line, character: frame.source };
}

export function sideOf(frame: EffectFrame, whose: Whose): Side {
  return whose === 'you' ? frame.side : opponentOf(frame.side);
}

export function answer<K extends Choice['kind']>(choice: Choice | undefined, kind: K): ChoiceOf<K> {
  if (choice?.kind !== kind) throw new Error(`Expected an answer of the kind ${kind}`);
  return choice as ChoiceOf<K>;
}

export function amountOptions(most: number): Choice[] {
  return Array.from({ length: most }, (_, index) => ({ kind: 'amount', amount: index + 1 }));
}
