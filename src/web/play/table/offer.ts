import type { Decision, GameTypes } from '../../../core/rules.ts';
import { choiceKey } from '../../../core/same-choice.ts';

/** What pressing something would choose. An illegal choice is offered too, so that trying it says why. */
export interface Offer<G extends GameTypes> {
  choice: G['choice'];
  legal: boolean;
  /** Why it is illegal, where the table can tell without asking the host. */
  refusal?: G['reason'];
}

export function offerOf<G extends GameTypes>(
  { options }: Decision<G>,
  wanted: G['choice'],
  refusal?: G['reason'],
): Offer<G> {
  const key = choiceKey(wanted);
  const listed = options.find((option) => choiceKey(option) === key);
  return listed ? { choice: listed, legal: true } : { choice: wanted, legal: false, refusal };
}
