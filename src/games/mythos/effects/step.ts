import { present } from '../../../core/assert.ts';
import type { CardId } from '../cards/card.ts';
import { compiled } from '../cards/pinned.ts';
import { opponentOf, type Side } from '../rules/basics.ts';
import type { Cause, Choice, ChoiceOf } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import { distinct, mapped, NONE } from '../rules/lists.ts';
import type { State } from '../rules/state.ts';
import { hasTraits } from '../rules/traits.ts';
import { type EffectFrame, type Memo, newMemo, type Question, type Scope } from './frames.ts';
import type { Program } from './program.ts';
import type { Step, Traits, Whose } from './vocabulary.ts';

export interface StepHandler<S extends Step> {
  /** The next question, until the step has all the answers that it needs. */
  ask?(state: State, frame: EffectFrame, step: S): Question | undefined;
  /** With nothing to ask, whether the step would do anything. It may read only public facts. */
  able(state: State, frame: EffectFrame, step: S): boolean;
  /** Returns `again` to stay on this step. */
  run(state: State, frame: EffectFrame, step: S, choice: Choice | undefined, emit: Emit): 'again' | undefined;
}

export type StepHandlers<S extends Step> = { [K in S['kind']]: StepHandler<Extract<S, { kind: K }>> };

/** For steps that act only through an answer. */
export const never = (): boolean => false;
export const always = (): boolean => true;

export function programAt(state: State, { card, line }: Pick<EffectFrame, 'card' | 'line'>): Program {
  return present(compiled(state, card).programs[line], 'program');
}

export function causeAt({ card, source, attachment }: Scope, line: number): Cause {
  if (attachment === null) return source === null ? { card, line } : { card, line, character: source };
  return source === null ? { card, line, attachment } : { card, line, character: source, attachment };
}

export function causeOf(state: State, frame: EffectFrame): Cause {
  const line = programAt(state, frame).lineOf[frame.step] ?? frame.line;
  return causeAt(frame, line);
}

/** Whether the current question is also the chance to refuse: the whole line, or a step that says "may". */
export function isOfferedIn({ may }: Program, frame: EffectFrame): boolean {
  return !frame.accepted || (!frame.begun && may[frame.step] === true);
}

export function isOffered(state: State, frame: EffectFrame): boolean {
  return isOfferedIn(programAt(state, frame), frame);
}

export function hasDeck(state: State, side: Side): boolean {
  return state.players[side].deck.length > 0;
}

export function fits(state: State, card: CardId, traits: Traits): boolean {
  return hasTraits(compiled(state, card), traits);
}

export function fitting(state: State, cards: readonly CardId[], traits: Traits): CardId[] {
  return cards.filter((card) => fits(state, card, traits));
}

export function memoOfCard(state: State, card: CardId): Memo {
  const { cost, power } = compiled(state, card);
  return newMemo(1, NONE, card, cost, power);
}

export function cardOptions(cards: readonly CardId[]): Choice[] {
  return mapped(distinct(cards), (card) => ({ kind: 'card', card }));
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
