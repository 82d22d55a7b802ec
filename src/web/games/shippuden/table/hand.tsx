import type { ReactNode } from 'react';
import { type Card, cardOf } from '../../../../games/shippuden/cards/box.ts';
import { playerAt } from '../../../../games/shippuden/public/queries.ts';
import { tallied } from '../../../../games/shippuden/wording/phrase.ts';
import { isWorthPlaying } from '../../../../games/shippuden/wording/prompts.ts';
import { t } from '../../../../words/messages.ts';
import { TileGrid } from '../../../play/table/tile-grid.tsx';
import { pickBadge } from './badges.ts';
import { fillsPoint, handOffers } from './offers.ts';
import { Piece } from './piece.tsx';
import { useScene } from './scene.ts';
import type { Badge } from './tile.tsx';

export const HAND_TILE = { width: 150, height: 200 };

/** More than this, and a phone's tiles have no room to say what they do, so a press opens them first. */
const LEGIBLE_PILES = 6;

function HandCard({ card, count, legible }: { card: Card; count: number; legible: boolean }): ReactNode {
  const scene = useScene();
  const { question, view } = scene;
  const offers = handOffers(scene, card);
  const [first] = offers;
  const filling = first !== undefined && fillsPoint(first.choice);
  const chakra: Badge | undefined = filling
    ? { text: t('+{amount} Chakra', { amount: view.turn.chakraFactor }), tone: 'chakra' }
    : undefined;
  return (
    <Piece
      card={card}
      count={count}
      offers={offers}
      direct={legible}
      idle={question?.prompt.kind === 'turn' && !filling && !isWorthPlaying(card)}
      badge={pickBadge(question, offers) ?? chakra}
      from="hand"
      anchor={`hand-card-${card.id}`}
    />
  );
}

/** Copies lie in one pile. Cheapest last, so that the cards with the most text come first. */
export function Hand(): ReactNode {
  const { view, near, compact } = useScene();
  const piles = tallied(playerAt(view, near).hand.map((id) => cardOf(view, id))).sort(
    ([one], [other]) => other.cost - one.cost || one.index - other.index,
  );
  return (
    <TileGrid label={t('Hand')} largest={HAND_TILE}>
      {piles.map(([card, count]) => (
        <li key={card.id}>
          <HandCard card={card} count={count} legible={!compact || piles.length <= LEGIBLE_PILES} />
        </li>
      ))}
    </TileGrid>
  );
}
