import { messages, t } from '../../../words/messages.ts';
import type { Reason } from '../rules/choices.ts';

const FIXED = messages({
  gameOver: 'The game is over.',
  notYourDecision: 'Someone else must decide first.',
  notAnOption: 'That card cannot be chosen for this.',
  notInHand: 'That card is not in your hand.',
  notForSale: 'That is not for sale.',
  noPlainCards: 'No card in your hand gives only Power.',
  noPoint: 'Your Character has no empty Chakra Point of that card’s type.',
  faceDown: 'Your Character is face down, so it has no Chakra Points and no ability.',
  noSuchAbility: 'That ability is not available now.',
  alreadyUsed: 'You have already used that ability this turn.',
  requirementUnmet: 'That ability’s condition has not been met this turn.',
});

export function reasonText(reason: Reason): string {
  if (reason.code === 'tooDear') return t('That costs {price} Power, and you have {power}.', reason);
  if (reason.code === 'lacksChakra') return t('That costs {price} Chakra, and you have {chakra}.', reason);
  return t(FIXED[reason.code]);
}
