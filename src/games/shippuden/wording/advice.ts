// A choice as one would advise it: "Buy Kick for 3 Power".
import type { Decision } from '../../../core/rules.ts';
import { cardOf } from '../cards/box.ts';
import type { Zone } from '../effects/vocabulary.ts';
import { type Choice, type ChoiceOf, type Prompt, sameChoice } from '../rules/choices.ts';
import type { View } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';
import { intoPoint, MANUAL_LABELS, pickVerb } from './prompts.ts';
import { stepsText } from './steps.ts';

const PLACES: Partial<Record<Zone, string>> = {
  hand: ' from your hand',
  discard: ' from your discard pile',
  locations: ' from your Locations',
  lineUp: ' from the Line-Up',
};

function pickText(prompt: Prompt, name: string, { from }: ChoiceOf<'card'>): string {
  if (prompt.kind === 'defend') return `Defend with ${name}`;
  if (prompt.kind === 'order') return `Resolve ${name} first`;
  return `${pickVerb(prompt)} ${name}${(from && PLACES[from]) ?? ''}`;
}

function answerText(view: View, prompt: Prompt, accepted: boolean): string {
  const cause = 'cause' in prompt ? cardOf(view, prompt.cause).design.name : 'this card';
  if (prompt.kind === 'defend') return `Do not defend against ${cause}`;
  if (prompt.kind === 'manual') return `Finish with ${cause}`;
  const isBegun =
    prompt.kind === 'transfer' && typeof prompt.step.amount === 'number' && prompt.left < prompt.step.amount;
  return accepted
    ? `${pickVerb(prompt)} the card, as ${cause} offers`
    : `${pickVerb(prompt)} nothing${isBegun ? ' more' : ''} for ${cause}`;
}

/** Spoken to the player who decides, from that player's view. It has no full stop. */
export function describeChoice(view: View, { prompt, options }: Decision<Shippuden>, made: Choice): string {
  // A recorded choice has lost its price.
  const choice = options.find((option) => sameChoice(option, made)) ?? made;
  const card = 'card' in choice ? cardOf(view, choice.card) : undefined;
  const name = card?.design.name ?? '';
  switch (choice.kind) {
    case 'play': {
      const couldFill = options.some((option) => option.kind === 'play' && option.card === choice.card && option.point);
      return `Play ${name}${intoPoint(choice) || (couldFill ? ' outside your Chakra Points' : '')}`;
    }
    case 'playPlain':
      return 'Play all your plain Power cards';
    case 'ability': {
      const which = card && card.usables.length > 1 ? `ability ${choice.ability + 1}` : 'the ability';
      return `Use ${which} of ${name}${choice.price ? ` for ${choice.price} Chakra` : ''}`;
    }
    case 'buy': {
      const price = choice.price === undefined ? '' : ` for ${choice.price} Power`;
      return `${card?.design.kind === 'archenemy' ? 'Defeat' : 'Buy'} ${name}${price}`;
    }
    case 'endTurn':
      return 'End your turn';
    case 'card':
      return pickText(prompt, name, choice);
    case 'borrow':
      return `Play ${name} from the Line-Up${intoPoint(choice)}`;
    case 'option':
      return `Choose “${(prompt.kind === 'choose' && stepsText(prompt.options[choice.option] ?? [])) || 'Nothing.'}”`;
    case 'manual':
      return `Press “${MANUAL_LABELS[choice.control]}”`;
    case 'accept':
    case 'decline':
      return answerText(view, prompt, choice.kind === 'accept');
  }
}
