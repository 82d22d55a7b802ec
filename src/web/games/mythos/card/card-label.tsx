import type { ReactNode } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { t } from '../../../../words/messages.ts';
import styles from './card-label.module.css';
import { Emblem } from './emblem.tsx';
import { factionOf } from './faction.ts';

/** The class of a row, button or link that holds a label. */
export const LABEL_ROW = styles.row;

/** A Mythos card in one line: emblem, name, version and cost. */
export function CardLabel({ card: id, count, note }: { card: CardId; count?: number; note?: string }): ReactNode {
  const card = cardById(id);
  const kind = t(card.type === 'attachment' ? 'Attachment' : 'Mission');
  return (
    <>
      <span className={styles.emblem} data-type={card.type} data-faction={factionOf(id)}>
        <Emblem card={id} />
      </span>
      <span className={styles.words}>
        <b>
          {count !== undefined && `${count}× `}
          {card.name}
        </b>{' '}
        <small data-note={note !== undefined}>{note ?? (card.type === 'character' ? card.version : kind)}</small>
      </span>
      {card.type !== 'mission' && (
        <span className={styles.cost} role="img" aria-label={t('Cost {value}', { value: card.cost })}>
          {card.cost}
        </span>
      )}
    </>
  );
}
