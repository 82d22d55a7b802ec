import type { ReactNode } from 'react';
import { t } from '../../../../words/messages.ts';
import { List } from '../../../ui/kit/list.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import styles from './timer.module.css';

/** `where` says which tables it is for, unless it is for all. */
export function EndOfTime({ where }: { where?: string }): ReactNode {
  return (
    <div className={styles.steps} role="alert">
      <b>{where ? t('Time is called. {where} In order (E6):', { where }) : t('Time is called. In order (E6):')}</b>
      <List look="numbers">
        <li>{t('The active player completes their action, or passes.')}</li>
        <li>{t('The other player takes one action, or passes.')}</li>
        <li>{t('Score the Missions at once. The Edge does not change hands.')}</li>
        <li>{t('The higher total wins. The Edge holder wins a tie.')}</li>
      </List>
      <Hint>
        {t('Our reading, not official: whoever had already passed gets no action, and no End phase follows.')}
      </Hint>
    </div>
  );
}
