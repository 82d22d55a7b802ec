import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { parsePath, useNavigate } from 'react-router';
import { t } from '../../../words/messages.ts';
import { type AlertAction, isHome, type Notice } from '../../platform/alerts/alert-kind.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { whenUsed } from '../../platform/device/attention.ts';
import { useSecondsUntil } from '../../platform/device/use-now.ts';
import { minutesAndSeconds } from '../../play/table/time-left.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import styles from './alerts.module.css';

export interface Shown extends Notice {
  key: string;
  /** On `performance.now()`. */
  endsAt: number | undefined;
}

function Countdown({ until }: { until: number }): ReactNode {
  return (
    <b role="timer" aria-live="off" className={styles.countdown}>
      {t('{time} left', { time: minutesAndSeconds(useSecondsUntil(until)) })}
    </b>
  );
}

interface AlertNoticeProps {
  notice: Shown;
  /** How many more are waiting. */
  others: number;
  onNext(): void;
  onDismiss(): void;
}

export function AlertNotice({ notice, others, onNext, onDismiss }: AlertNoticeProps): ReactNode {
  const { text, detail, endsAt, action, close, stays, isQuiet } = notice;
  const navigate = useNavigate();
  const { run, isPending, failure } = useAction(async ({ run, to }: AlertAction) => {
    const result = await run?.();
    const path = typeof result === 'string' ? result : to;
    if (path !== undefined) await navigate(path);
    // Its home dismisses it on arrival, so it is kept if a page with unsaved work turns the player back.
    const leadsHome = !run && isHome(notice, parsePath(to ?? ''));
    if (!stays && !leadsHome) onDismiss();
  });
  const words = failure ?? detail;
  const noticed = useEffectEvent(() =>
    notice.onNoticed?.().catch((error) => console.warn('The server was not told that an alert was seen', error)),
  );
  useEffect(() => whenUsed(() => noticed()), []);
  return (
    <section className={styles.notice} aria-label={t('Alert')} data-quiet={isQuiet}>
      <p className={styles.words}>
        <b>{text}</b>{' '}
        <span className={styles.detail} aria-live={isQuiet && !failure ? 'off' : undefined} data-failed={!!failure}>
          {endsAt !== undefined && <Countdown until={endsAt} />}
          {endsAt !== undefined && words && ' · '}
          {words}
        </span>
      </p>
      <div className={styles.actions}>
        {others > 0 && (
          <IconButton label={t('Show the next alert ({others} more)', { others })} onClick={onNext}>
            {t('+{others}', { others })}
          </IconButton>
        )}
        {close && (
          <Button variant="quiet" disabled={isPending} onClick={() => run(close)}>
            {close.label}
          </Button>
        )}
        <Button variant={isQuiet ? 'plain' : 'primary'} disabled={isPending} onClick={() => run(action)}>
          {action.label}
        </Button>
        {!close && !stays && (
          <IconButton label={t('Dismiss')} onClick={onDismiss}>
            <Glyph name="close" />
          </IconButton>
        )}
      </div>
    </section>
  );
}
