// A card in a few words, for a tile too small for its text.

import { capitalised } from '../../../core/phrase.ts';
import type { Card } from '../cards/box.ts';
import type { Amount, Step } from '../effects/vocabulary.ts';

const WORDS: Record<Exclude<Step['do'], 'power' | 'chakra' | 'draw' | 'choose'>, string> = {
  discard: 'Discard',
  destroy: 'Destroy',
  gain: 'Gain',
  recover: 'Recover',
  discount: 'Discount',
  doubleChakra: 'Chakra ×2',
  discardDeck: 'Discard deck',
  borrow: 'Borrow',
  faceDown: 'Face down',
  reveal: 'Reveal',
  if: 'Bonus',
  attack: 'Attack',
  manual: 'By hand',
};

function figure(amount: Amount): string {
  return typeof amount === 'number' ? String(amount) : 'X';
}

function stepGist(step: Step): string {
  if (step.do === 'power' || step.do === 'chakra') return `+${figure(step.amount)}\u00a0${capitalised(step.do)}`;
  if (step.do === 'choose')
    return step.options.map((steps) => steps.map(stepGist).join(', ') || 'Nothing').join(' or ');
  return step.do === 'draw' ? `Draw\u00a0${figure(step.amount)}` : WORDS[step.do];
}

export function gistOf({ play, design }: Card): string {
  const words = [
    ...play.map(stepGist),
    design.positiveAttack && 'Positive Attack',
    design.defense && 'Defense',
    design.abilities?.length && 'Ability',
    design.ongoing && 'Ongoing',
    design.endOfTurn && 'End of turn',
  ];
  return words.filter(Boolean).join(', ') || 'No effect';
}
