import type { ReactNode } from 'react';
import Bolt from '~icons/game-icons/power-lightning';
import type { Tag } from '../../../../games/mythos/public/types.ts';
import styles from './live-marks.module.css';

/** The FIRST STRIKE and DUEL lines that a play would switch on. */
export function LiveMarks({ tags }: { tags: Tag[] }): ReactNode {
  return tags.map((tag) => (
    <span key={tag} className={styles.mark}>
      <Bolt aria-hidden />
      {tag === 'DUEL' ? 'Duel' : 'First'}
      {tag !== 'DUEL' && <span>strike</span>}
    </span>
  ));
}
