import { CARD_RULINGS, GENERAL_RULINGS, titleOf } from '../../../../games/mythos/wording/rulings.ts';
import { inEnglish, t } from '../../../../words/messages.ts';
import type { CardRuling } from '../../../play/client/rulebook-guide.ts';

export function cardRulings(): CardRuling[] {
  return [...GENERAL_RULINGS, ...CARD_RULINGS].map((ruling) => {
    const { subject, cards, text, community } = ruling;
    return {
      name: subject ? inEnglish(subject) : cards.join(),
      title: titleOf(ruling),
      text: subject ? t('{ruling} See {cards}.', { ruling: t(text), cards: cards.join(', ') }) : t(text),
      isCommunity: Boolean(community),
    };
  });
}
