import type { Seat } from '../../../../core/rules.ts';
import type { CardId } from '../../../../games/shippuden/cards/card.ts';
import type { Shippuden } from '../../../../games/shippuden/types.ts';
import type { Teller } from '../../../../games/shippuden/wording/log.ts';
import type { Line } from '../../../../games/shippuden/wording/log-lines.ts';
import type { Offer as TableOffer } from '../../../play/table/offer.ts';
import { type Scene as TableScene, useTableScene } from '../../../play/table/scene.ts';
import type { Question as TableQuestion } from '../../../play/table/use-question.ts';

export type Offer = TableOffer<Shippuden>;

export interface Dragged {
  from: 'hand' | 'market';
  offers: Offer[];
}

export interface Staged {
  /** The next card played stays out of the Chakra Points. */
  outside?: boolean;
  dragged?: Dragged;
}

export interface Defense {
  seat: Seat;
  card: CardId;
}

export interface Question extends TableQuestion<Shippuden, Staged> {
  /** With open hands, one question for all the people whom an attack has yet to reach. */
  anyone?: { defenses: Defense[]; answer(defense?: Defense): void };
}

export interface Scene extends TableScene<Shippuden, Question> {
  teller: Teller;
  lines: Line[];
}

export const useScene = useTableScene<Scene>;
