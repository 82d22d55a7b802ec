import type { Decision, GameTypes } from '../../../core/rules.ts';
import { choiceKey } from '../../../core/same-choice.ts';

/** What pressing something would choose. An illegal choice is offered too, so that trying it says why. */
export interface Offer<G extends GameTypes> {
  choice: G['choice'];
  legal: boolean;
  /** Why it is illegal, where the table can tell without asking the host. */
  refusal?: G['reason'];
}

/** Every part of a table asks about the same options, at every render. */
const indexes = new WeakMap<object, Map<string, unknown>>();

function byKey<Choice>(options: readonly Choice[]): Map<string, Choice> {
  const index = indexes.get(options) ?? new Map(options.map((option) => [choiceKey(option), option]));
  indexes.set(options, index);
  return index as Map<string, Choice>;
}

export function offerOf<G extends GameTypes>(
  { options }: Decision<G>,
  wanted: G['choice'],
  refusal?: G['reason'],
): Offer<G> {
  const listed = byKey(options).get(choiceKey(wanted));
  return listed ? { choice: listed, legal: true } : { choice: wanted, legal: false, refusal };
}
