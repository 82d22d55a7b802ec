// The forms' words for a pack's fields and values.

import type { Fault } from '../../../../games/shippuden/packs/faults.ts';
import type { Count, Step, Zone } from '../../../../games/shippuden/public/types.ts';
import { problemText } from '../../../../games/shippuden/wording/pack-problems.ts';

export const STEP_LABELS: Record<Step['do'], string> = {
  power: '+ Power',
  chakra: '+ Chakra',
  draw: 'Draw',
  discard: 'Discard',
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
};

const WORDS = new Map(
  Object.entries({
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
  } satisfies Record<Zone | Count['per'] | 'turnStart' | 'turnEnd', string>),
);

export function wordLabel(word: string): string {
  return WORDS.get(word) ?? word;
}

/** `step.field` comes before `field`. */
const FIELDS = new Map(
  Object.entries({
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
    options: 'Options',
    amount: 'Amount',
    from: 'From',
    to: 'To',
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
);

export function fieldLabel(field: string, step?: unknown): string {
  return FIELDS.get(`${step}.${field}`) ?? FIELDS.get(field) ?? field;
}

/** What a list holds, where that is not steps. */
export const ITEM_NOUNS: Partial<Record<string, string>> = { abilities: 'ability', options: 'option' };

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
  if (fault.code === 'unknownWord') return `“${String(fault.found).slice(0, 40)}” is not one of the choices here.`;
  const text = problemText(fault);
  if ('found' in fault || 'id' in fault || 'near' in fault) return text;
  const labelOf = (word: string): string => STEPS.get(word) ?? FIELDS.get(word) ?? wordLabel(word);
  return text.replace(/“(?:to: )?(\w+)”/g, (_, word: string) => `“${labelOf(word)}”`);
}
