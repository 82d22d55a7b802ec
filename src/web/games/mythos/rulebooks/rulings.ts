import { CARD_RULINGS, GENERAL_RULINGS, titleOf } from '../../../../games/mythos/wording/rulings.ts';
import type { CardRuling } from '../../../play/client/rulebook-guide.ts';

export function cardRulings(): CardRuling[] {
  return [...GENERAL_RULINGS, ...CARD_RULINGS].map((ruling) => {
    const { subject, cards, text, community } = ruling;
    return {
      name: subject ?? cards.join(),
      title: titleOf(ruling),
      text: subject ? `${text} See ${cards.join(', ')}.` : text,
      isCommunity: Boolean(community),
    };
  });
}
