import type { Pinned } from '../../../core/revisions.ts';
import type { CardId } from '../cards/card.ts';
import { deckCardOf } from '../cards/pinned.ts';
import type { Cause, Reason } from '../rules/choices.ts';
import { hostText } from './card-text.ts';
import { type Phrase, phrase } from './phrase.ts';
import { lineText } from './prompts.ts';

/** `asking` is the line whose question was being answered, if any, and `held` the card that was being played. */
export function reasonLine(pinned: Pinned, reason: Reason, asking?: Cause | null, held?: CardId): Phrase {
  switch (reason.code) {
    case 'gameOver':
      return ['The game is over.'];
    case 'notYourDecision':
      return ['It is not your turn.'];
    case 'notAnOption':
      return asking
        ? phrase`${{ card: asking.card }} does not allow that: ${lineText(pinned, asking)}`
        : ['That is not one of your choices now.'];
    case 'notInHand':
      return ['That card is not in your hand.'];
    case 'notYourHidden':
      return ['You can reveal only your own hidden Characters.'];
    case 'noSuchMission':
      return ['That Mission is not in play yet.'];
    case 'tooDear':
      return phrase`That costs ${reason.price} Chakra, and you have ${reason.chakra}.`;
    case 'oneName':
      return phrase`You already have ${reason.name} face-up at Mission ${reason.mission}: one of each name per Mission.`;
    case 'upgradeHost':
      return ['An Upgrade goes on one of your face-up Characters at that Mission.'];
    case 'upgradeName':
      return ['An Upgrade must have the same name as the Character it covers.'];
    case 'upgradeNotOwned':
      return ['You cannot Upgrade a Character that you control but do not own.'];
    case 'upgradeWithNotOwned':
      return ['A card that you control but do not own cannot be revealed as an Upgrade.'];
    case 'upgradeCost':
      return phrase`An Upgrade must cost more than the Character it covers: ${reason.cost} is not more than ${reason.hostCost}.`;
    case 'noHost': {
      const card = held && deckCardOf(pinned, held);
      const condition = card && card.type === 'attachment' ? ` ${hostText(card)}` : '';
      return phrase`An Attachment needs a host there that can take it, even to be played hidden.${condition}`;
    }
    case 'upgradeExcepted':
    case 'forbidden':
      return phrase`${{ card: reason.cause.card }} forbids that: ${lineText(pinned, reason.cause)}`;
  }
}
