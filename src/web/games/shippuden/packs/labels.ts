// The forms' words for a pack's fields and values.

import type { Fault } from '../../../../games/shippuden/packs/faults.ts';
import type { Count, Step, Zone } from '../../../../games/shippuden/public/types.ts';
import { typeName } from '../../../../games/shippuden/wording/lexicon.ts';
import { problemText } from '../../../../games/shippuden/wording/pack-problems.ts';
import { type Label, messages, t } from '../../../../words/messages.ts';

export const STEP_LABELS: Record<Step['do'], Label> = messages({
  power: '+ Power',
  chakra: '+ Chakra',
  draw: 'Draw // cards',
  discard: 'Discard // a verb',
  destroy: 'Destroy',
  gain: 'Gain a card',
  recover: 'Take back a discard',
  discount: 'Cards cost less',
  doubleChakra: 'Double Chakra',
  discardDeck: 'Discard the deck',
  borrow: 'Play from the Line-Up',
  faceDown: 'Character face down',
  reveal: 'Reveal the top card',
  if: 'If…',
  choose: 'Choose one',
  attack: 'Attack',
  manual: 'Free text',
});

const WORDS = new Map<string, Label>(
  Object.entries(
    messages({
      hand: 'Hand',
      discard: 'Discard pile',
      deck: 'Top of the deck',
      locations: 'Locations in play',
      lineUp: 'Line-Up',
      mainDeck: 'Top of the main deck',
      kick: 'Kick stack',
      handSign: 'Hand Sign stack',
      weakness: 'Weakness stack',
      archenemy: 'Archenemy stack',
      filledPoints: 'Filled Chakra Points',
      level: 'The Archenemy’s Level',
      played: 'Other cards played',
      typesPlayed: 'Different types played',
      handAndDiscard: 'Hand and discard pile',
      owned: 'Cards owned',
      typesOwned: 'Different types owned',
      turnStart: 'Their turn next starts',
      turnEnd: 'Their turn next ends',
    }) satisfies Record<Zone | Count['per'] | 'turnStart' | 'turnEnd', Label>,
  ),
);

export function wordLabel(word: string): string {
  const label = WORDS.get(word);
  return label ? t(label) : typeName(word);
}

/** `step.field` comes before `field`. */
const FIELDS = new Map<string, Label>(
  Object.entries(
    messages({
      level: 'Level',
      cost: 'Cost',
      vp: 'VP',
      copies: 'Copies',
      points: 'Chakra Points',
      promo: 'Promo',
      positiveAttack: 'Positive Attack',
      play: 'When played',
      abilities: 'Chakra abilities',
      ongoing: 'Ongoing',
      defense: 'Defense',
      endOfTurn: 'End of turn',
      groupAttack: 'Group Attack',
      repeatable: 'Any number of times a turn',
      requires: 'Only if',
      keep: 'Stays in hand',
      steps: 'Effect',
      'attack.steps': 'Each foe',
      'if.steps': 'Then',
      'reveal.steps': 'Then',
      'reveal.of': 'If it is',
      otherwise: 'Otherwise',
      ifDone: 'If you do',
      options: 'Options // of a card that offers a choice',
      amount: 'Amount',
      from: 'From // a pile',
      to: 'To // a pile',
      until: 'Until',
      random: 'At random',
      optional: 'Optional',
      text: 'Text',
      of: 'Which cards',
      is: 'Any of',
      minCost: 'Least cost',
      maxCost: 'Most cost',
      per: 'Counting',
      count: 'Counting',
      atLeast: 'At least',
      every: 'For every',
      times: 'Worth',
      plus: 'Plus',
      max: 'Up to',
    }),
  ),
);

export function fieldLabel(field: string, step?: unknown): string {
  const label = FIELDS.get(`${step}.${field}`) ?? FIELDS.get(field);
  return label ? t(label) : field;
}

const ITEMS = {
  abilities: messages({ numbered: 'Ability {number}', add: 'Add ability' }),
  options: messages({ numbered: 'Option {number}', add: 'Add option' }),
  steps: messages({ numbered: 'Step {number}', add: 'Add step' }),
};

/** For the items of the list in this field. */
export function itemWords(field: string): (typeof ITEMS)[keyof typeof ITEMS] {
  return ITEMS[field === 'abilities' || field === 'options' ? field : 'steps'];
}

/** What an empty field stands for. */
export const WHEN_EMPTY: Partial<Record<string, string>> = {
  vp: '0',
  copies: '1',
  amount: '1',
  every: '1',
  times: '1',
  plus: '0',
};

const STEPS = new Map(Object.entries(STEP_LABELS));

/** The checker names fields as a file does. Here they go by their labels. */
export function faultText(fault: Fault): string {
  if (fault.code === 'unknownWord')
    return t('“{text}” is not one of the choices here.', { text: String(fault.found).slice(0, 40) });
  const text = problemText(fault);
  if ('found' in fault || 'id' in fault || 'near' in fault) return text;
  const labelOf = (word: string): string => {
    const label = STEPS.get(word) ?? FIELDS.get(word);
    return label ? t(label) : wordLabel(word);
  };
  return text.replace(/(?<=[“«]\s?)(?:to: )?(\w+)(?=\s?[”»])/g, (_, word: string) => labelOf(word));
}
