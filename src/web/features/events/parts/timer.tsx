import type { ReactNode } from 'react';
import { t } from '../../../../words/messages.ts';
import { useNow } from '../../../platform/device/use-now.ts';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Stack } from '../../../ui/kit/layout.tsx';
import { List } from '../../../ui/kit/list.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from './event-context.tsx';
import styles from './timer.module.css';

export function EndOfTime(): ReactNode {
  return (
    <div className={styles.steps} role="alert">
      <b>{t('Time is called. In order (E6):')}</b>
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

/** The round's timer, by the server's clock, since a phone's may be wrong. `extraMinutes` is one table's own. */
export function RoundTimer({ extraMinutes = 0 }: { extraMinutes?: number }): ReactNode {
  const { view, receivedAt } = useEvent();
  const now = useNow() - receivedAt + view.now;
  const round = view.rounds.at(-1);
  if (round?.endsAt === undefined || round.open === 0 || view.stage !== 'running') return null;
  const extra = extraMinutes + round.extraMinutes;
  const seconds = Math.max(0, Math.ceil((round.endsAt + extraMinutes * 60_000 - now) / 1000));
  return (
    <Stack>
      <p className={styles.timer} role="timer" aria-label={t('Time left in the round')} data-low={seconds <= 300}>
        {minutesAndSeconds(seconds)}
        {extra !== 0 && <small> {t('with {minutes} min', { minutes: extra > 0 ? `+${extra}` : extra })}</small>}
      </p>
      {seconds === 0 && <EndOfTime />}
    </Stack>
  );
}
