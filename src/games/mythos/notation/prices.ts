// Which Continuous lines change the price of a play, for the explanation to name them.
import type { CardId } from '../cards/card.ts';
import { causeAt } from '../effects/step.ts';
import type { Rank } from '../rules/basics.ts';
import type { Cause, Choice } from '../rules/choices.ts';
import { incomingCard, playContextFor } from '../rules/plays.ts';
import { activeRules, amountOf, collectRules, standsAs } from '../rules/queries.ts';
import { type Character, characterById, type State, topOf } from '../rules/state.ts';

function faceOf(character: Character): { card: CardId; mission: Rank } {
  return { card: topOf(character).card, mission: character.mission };
}

/** The choice must be legal, and not yet made. */
export function priceLines(state: State, choice: Choice): Cause[] {
  if (choice.kind !== 'play' && choice.kind !== 'reveal') return [];
  const side = state.decider;
  const hidden = choice.kind === 'reveal' ? characterById(state, choice.character) : undefined;
  const { card, mission } = choice.kind === 'play' ? choice : faceOf(characterById(state, choice.character));
  const entrant = incomingCard(playContextFor(state, side), card, hidden);
  const scope = { card, side, source: hidden?.id ?? null, attachment: null, mission };
  const own = collectRules(state, 'ownCost', scope, []).filter(
    (active) => (hidden || !active.rule.revealOnly) && amountOf(state, active, active.rule.less) > 0,
  );
  const attached = activeRules(state, 'hostRevealCost', mission).filter(
    ({ source }) => source === hidden?.id && entrant.card.type === 'character',
  );
  const others = entrant.costRules.filter((active) => standsAs(active, active.rule.of, side, mission));
  return [...own, ...attached, ...others].map((active) => causeAt(active, active.line));
}
