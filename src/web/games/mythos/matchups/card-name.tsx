import type { ReactNode } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { titleOf } from '../../../../games/mythos/decks/notation.ts';
import { Inspectable } from '../../../play/table/inspectable.tsx';
import { CardDetail } from '../table/details.tsx';
import styles from './matchups.module.css';

/** A card's full title, which shows the card on hover, focus or a tap. */
export function CardName({ id }: { id: CardId }): ReactNode {
  const card = cardById(id);
  return (
    <Inspectable className={styles.cardName} heading={card.name} side="top" detail={<CardDetail card={id} />}>
      {titleOf(card)}
    </Inspectable>
  );
}
