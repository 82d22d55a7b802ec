import type { ReactNode } from 'react';
import Bolt from '~icons/game-icons/power-lightning';
import type { Tag } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import styles from './live-marks.module.css';

/** The FIRST STRIKE and DUEL lines that a play would switch on. */
export function LiveMarks({ tags }: { tags: Tag[] }): ReactNode {
  return tags.map((tag) => (
    <span key={tag} className={styles.mark}>
      <Bolt aria-hidden />
      {tag === 'DUEL'
        ? t('Duel')
        : richText('First<wide>strike</wide> // a narrow tile leaves out what is “wide”', {
            wide: (words) => <span>{words}</span>,
          })}
    </span>
  ));
}
