import type { ReactNode } from 'react';
import type { CardId } from '../../../games/mythos/cards/card.ts';
import { cardById } from '../../../games/mythos/cards/catalogue.ts';
import { cardLines } from '../../../games/mythos/wording/card-text.ts';
import { Emblem } from '../card/emblem.tsx';
import { factionOf } from '../card/faction.ts';
import styles from './card-strip.module.css';

interface CardStripProps {
  card: CardId;
  /** Shows this line alone. */
  line?: number;
  /** The Mission where it stands. */
  at?: string;
}

/** A card laid on its side, for where height is scarce. */
export function CardStrip({ card: id, line, at }: CardStripProps): ReactNode {
  const card = cardById(id);
  const lines = cardLines(card).filter((_, index) => line === undefined || index === line);
  return (
    <span className={styles.strip} data-faction={factionOf(id)}>
      <span className={styles.art}>
        <Emblem card={id} />
      </span>
      <span className={styles.words}>
        <span>
          <b className={styles.name}>{card.name}</b> {at && `at Mission ${at}`}
          {card.type === 'character' &&
            line === undefined &&
            [`Cost ${card.cost}`, `Power ${card.power}`, ...card.keywords].join(' · ')}
        </span>
        {lines.map(({ tag, text }) => (
          <span key={`${tag} ${text}`}>
            <b>{tag}</b> {text}
          </span>
        ))}
      </span>
    </span>
  );
}
