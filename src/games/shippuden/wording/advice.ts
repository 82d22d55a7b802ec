// A choice as one would advise it: "Buy Kick for 3 Power".
import type { Decision } from '../../../core/rules.ts';
import { type Label, messages, t } from '../../../words/messages.ts';
import { cardOf } from '../cards/box.ts';
import type { Zone } from '../effects/vocabulary.ts';
import { type Choice, type ChoiceOf, type Prompt, sameChoice } from '../rules/choices.ts';
import type { View } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';
import { pointText } from './log.ts';
import { MANUAL_LABELS, pricedInChakra } from './prompts.ts';
import { stepsText } from './steps.ts';

const PLACES: Partial<Record<Zone, Label>> = messages({
  hand: '{card} from your hand',
  discard: '{card} from your discard pile',
  locations: '{card} from your Locations',
  lineUp: '{card} from the Line-Up',
});

const PICKS = messages({
  discard: 'Discard {card}',
  destroy: 'Destroy {card}',
  gain: 'Gain {card}',
  recover: 'Take {card}',
  other: 'Choose {card}',
});

const ACCEPTING = messages({
  discard: 'Discard the card, as {cause} offers',
  destroy: 'Destroy the card, as {cause} offers',
  gain: 'Gain the card, as {cause} offers',
  recover: 'Take the card, as {cause} offers',
  other: 'Choose the card, as {cause} offers',
});

const DECLINING = messages({
  discard: 'Discard {begun, select, true {nothing more} other {nothing}} for {cause}',
  destroy: 'Destroy {begun, select, true {nothing more} other {nothing}} for {cause}',
  gain: 'Gain {begun, select, true {nothing more} other {nothing}} for {cause}',
  recover: 'Take {begun, select, true {nothing more} other {nothing}} for {cause}',
  other: 'Choose nothing for {cause}',
});

function verbOf(prompt: Prompt): keyof typeof PICKS {
  return prompt.kind === 'transfer' ? prompt.step.do : 'other';
}

function pickText(prompt: Prompt, card: string, { from }: ChoiceOf<'card'>): string {
  if (prompt.kind === 'defend') return t('Defend with {card}', { card });
  if (prompt.kind === 'order') return t('Resolve {card} first', { card });
  const place = from && PLACES[from];
  return t(PICKS[verbOf(prompt)], { card: place ? t(place, { card }) : card });
}

function answerText(view: View, prompt: Prompt, accepted: boolean): string {
  const cause = 'cause' in prompt ? cardOf(view, prompt.cause).design.name : t('this card');
  if (prompt.kind === 'defend') return t('Do not defend against {cause}', { cause });
  if (prompt.kind === 'manual') return t('Finish with {cause}', { cause });
  const begun =
    prompt.kind === 'transfer' && typeof prompt.step.amount === 'number' && prompt.left < prompt.step.amount;
  return t((accepted ? ACCEPTING : DECLINING)[verbOf(prompt)], { cause, begun });
}

/** Spoken to the player who decides, from that player's view. It has no full stop. */
export function describeChoice(view: View, { prompt, options }: Decision<Shippuden>, made: Choice): string {
  // A recorded choice has lost its price.
  const choice = options.find((option) => sameChoice(option, made)) ?? made;
  const chosen = 'card' in choice ? cardOf(view, choice.card) : undefined;
  const card = chosen?.design.name ?? '';
  switch (choice.kind) {
    case 'play': {
      if (choice.point) return t('Play {card} into {point}', { card, point: pointText(choice.point) });
      const couldFill = options.some((option) => option.kind === 'play' && option.card === choice.card && option.point);
      return t(couldFill ? 'Play {card} outside your Chakra Points' : 'Play {card}', { card });
    }
    case 'playPlain':
      return t('Play all your plain Power cards');
    case 'ability': {
      const hasSeveral = chosen && chosen.usables.length > 1;
      const values = { card, number: choice.ability + 1 };
      const use = t(hasSeveral ? 'Use ability {number} of {card}' : 'Use the ability of {card}', values);
      return pricedInChakra(use, choice.price);
    }
    case 'buy': {
      const move = t(chosen?.design.kind === 'archenemy' ? 'Defeat {card}' : 'Buy {card}', { card });
      return choice.price === undefined ? move : t('{move} for {price} Power', { move, price: choice.price });
    }
    case 'endTurn':
      return t('End your turn');
    case 'card':
      return pickText(prompt, card, choice);
    case 'borrow':
      return t('Play {card} from the Line-Up into {point}', { card, point: pointText(choice.point) });
    case 'option': {
      const effect = prompt.kind === 'choose' && stepsText(prompt.options[choice.option] ?? []);
      return t('Choose “{effect}”', { effect: effect || t('Nothing.') });
    }
    case 'manual':
      return t('Press “{label}”', { label: t(MANUAL_LABELS[choice.control]) });
    case 'accept':
    case 'decline':
      return answerText(view, prompt, choice.kind === 'accept');
  }
}
