import type { ReactNode } from 'react';
import type { CardId } from '../../../games/mythos/cards/card.ts';
import { rulingsOn } from '../../../games/mythos/wording/rulings.ts';
import styles from './card-rulings.module.css';

/** Nothing, for a card that no ruling concerns. Takes the text colour of its surroundings. */
export function CardRulings({ card }: { card: CardId }): ReactNode {
  const rulings = rulingsOn(card);
  if (rulings.length === 0) return null;
  return (
    <div className={styles.rulings}>
      <p className={styles.heading}>Unofficial rulings</p>
      <ul aria-label="Unofficial rulings">
        {rulings.map(({ subject, text, community }) => (
          <li key={text}>
            <b>
              {community ? 'Community ruling' : 'Our ruling'}
              {subject && ` · ${subject}`}:
            </b>{' '}
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
