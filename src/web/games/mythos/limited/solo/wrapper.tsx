import type { ReactNode } from 'react';
import Shuriken from '~icons/game-icons/shuriken';
import Leaf from '~icons/game-icons/vine-leaf';
import { type BoosterSet, SET_TITLES } from '../../../../../games/mythos/limited/booster.ts';
import { t } from '../../../../../words/messages.ts';
import styles from './wrapper.module.css';

interface WrapperProps {
  set: BoosterSet;
  /** Without its words, for where it is too small to read. */
  plain?: boolean;
  torn?: boolean;
}

/** An unopened booster, as wide as its box. */
export function Wrapper({ set, plain, torn }: WrapperProps): ReactNode {
  return (
    <div className={styles.wrapper} data-faction={set === 1 ? 'Leaf Village' : 'Sound Village'} data-torn={torn}>
      <div className={styles.strip} />
      <div className={styles.body}>
        {set === 1 ? <Leaf aria-hidden /> : <Shuriken aria-hidden />}
        {!plain && (
          <>
            <b translate="no">{SET_TITLES[set]}</b>
            <span>
              {t('Set {set}', { set })} · {t('{count, plural, one {# card} other {# cards}}', { count: 10 })}
            </span>
          </>
        )}
      </div>
    </div>
  );
}
