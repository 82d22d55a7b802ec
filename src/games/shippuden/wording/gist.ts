// A card in a few words, for a tile too small for its text.
import { type Label, messages, t } from '../../../words/messages.ts';
import type { Card } from '../cards/box.ts';
import type { Step } from '../effects/vocabulary.ts';
import { TERMS } from './glossary.ts';

const WORDS: Record<Exclude<Step['do'], 'choose'>, Label> = messages({
  power: '+{amount}\u00a0Power',
  chakra: '+{amount}\u00a0Chakra',
  draw: 'Draw\u00a0{amount}',
  discard: 'Discard // a verb',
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
});

function stepGist(step: Step): string {
  if (step.do !== 'choose')
    return t(WORDS[step.do], { amount: 'amount' in step && typeof step.amount === 'number' ? step.amount : 'X' });
  return step.options
    .map((steps) => steps.map(stepGist).join(', ') || t('Nothing'))
    .reduce((first, next) => t('{first} or {next}', { first, next }));
}

export function gistOf({ play, design }: Card): string {
  const words = [
    ...play.map(stepGist),
    design.positiveAttack && t(TERMS.PositiveAttack.name),
    design.defense && t(TERMS.Defense.name),
    design.abilities?.length && t('Ability'),
    design.ongoing && t(TERMS.Ongoing.name),
    design.endOfTurn && t(TERMS.EndOfTurn.name),
  ];
  return words.filter(Boolean).join(', ') || t('No effect');
}
