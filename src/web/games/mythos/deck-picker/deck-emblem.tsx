import type { ReactNode } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { Emblem } from '../card/emblem.tsx';
import { factionOf } from '../card/faction.ts';
import styles from './deck-picker.module.css';

export function DeckEmblem({ card, size }: { card: CardId; size: number }): ReactNode {
  return (
    <span className={styles.face} data-faction={factionOf(card)} style={{ width: size, height: size }}>
      <Emblem card={card} />
    </span>
  );
}
