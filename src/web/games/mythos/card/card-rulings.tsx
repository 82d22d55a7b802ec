import { type ReactNode, use } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { basisOf, linesRuledOn, rulingsOn } from '../../../../games/mythos/wording/rulings.ts';
import { t } from '../../../../words/messages.ts';
import { Cited } from '../../../play/citations/cited.tsx';
import { StaysPut } from '../../../play/glossary/page-link.tsx';
import { InPreview } from '../../../play/glossary/terms.tsx';
import styles from './card-rulings.module.css';

/** Nothing, for a card that no ruling concerns. Takes the text colour of its surroundings. */
export function CardRulings({ card }: { card: CardId }): ReactNode {
  const rulings = rulingsOn(card);
  const inPreview = use(InPreview);
  if (rulings.length === 0) return null;
  return (
    <div className={styles.rulings}>
      <p className={styles.heading}>{t('Unofficial rulings')}</p>
      <ul aria-label={t('Unofficial rulings')}>
        {rulings.map((ruling) => (
          <li key={ruling.text.english}>
            <b>
              {[basisOf(ruling), ruling.subject ? t(ruling.subject) : (linesRuledOn(ruling, card) ?? [])]
                .flat()
                .join(' · ')}
              :
            </b>{' '}
            <StaysPut value>{inPreview ? t(ruling.text) : <Cited text={t(ruling.text)} />}</StaysPut>
          </li>
        ))}
      </ul>
    </div>
  );
}
