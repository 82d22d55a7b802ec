// Why a choice was refused.
import type { Pinned } from '../../../core/revisions.ts';
import { messages } from '../../../words/messages.ts';
import { paragraph } from '../../../words/phrase.ts';
import type { CardId } from '../cards/card.ts';
import { deckCardOf } from '../cards/pinned.ts';
import type { Cause, Reason } from '../rules/choices.ts';
import { hostLine } from './card-text.ts';
import { type Phrase, say } from './phrase.ts';
import { lineWords } from './prompts.ts';

const FIXED = messages({
  gameOver: 'The game is over.',
  notYourDecision: 'It is not your turn.',
  notInHand: 'That card is not in your hand.',
  notYourHidden: 'You can <Reveal>reveal</Reveal> only your own <Hidden>hidden</Hidden> Characters.',
  noSuchMission: 'That Mission is not in play yet.',
  upgradeHost: 'An <Upgrade>Upgrade</Upgrade> goes on one of your face-up Characters at that Mission.',
  upgradeName: 'An <Upgrade>Upgrade</Upgrade> must have the same name as the Character it covers.',
  upgradeNotOwned: 'You cannot <Upgrade>Upgrade</Upgrade> a Character that you control but do not own.',
  upgradeWithNotOwned:
    'A card that you control but do not own cannot be <Reveal>revealed</Reveal> as an <Upgrade>Upgrade</Upgrade>.',
});

/** `asking` is the line whose question was being answered, if any, and `held` the card that was being played. */
export function reasonLine(pinned: Pinned, reason: Reason, asking?: Cause | null, held?: CardId): Phrase {
  switch (reason.code) {
    case 'notAnOption':
      if (!asking) return say('That is not one of your choices now.');
      return say('{card} does not allow that: {line}', {
        card: { card: asking.card },
        line: lineWords(pinned, asking),
      });
    case 'tooDear':
      return say('That costs {price} Chakra, and you have {chakra}.', reason);
    case 'oneName':
      return say('You already have {name} face-up at Mission {mission}: one of each name per Mission.', reason);
    case 'upgradeCost':
      return say(
        'An <Upgrade>Upgrade</Upgrade> must cost more than the Character it covers: {cost} is not more than {hostCost}.',
        reason,
      );
    case 'noHost': {
      const card = held && deckCardOf(pinned, held);
      return paragraph([
        say(
          'An <Attachment>Attachment</Attachment> needs a host there that can take it, even to be played <Hidden>hidden</Hidden>.',
        ),
        card && card.type === 'attachment' ? hostLine(card) : [],
      ]);
    }
    case 'upgradeExcepted':
    case 'forbidden':
      return say('{card} forbids that: {line}', {
        card: { card: reason.cause.card },
        line: lineWords(pinned, reason.cause),
      });
    default:
      return say(FIXED[reason.code]);
  }
}
