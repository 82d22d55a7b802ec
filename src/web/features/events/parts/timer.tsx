import type { ReactNode } from 'react';
import type { MatchView, RoundHeading } from '../../../../protocol/events.ts';
import { minutesWords } from '../../../../tournaments/ruling-words.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { useNow } from '../../../platform/device/use-now.ts';
import { minutesAndSeconds } from '../../../play/table/time-left.ts';
import { Stack } from '../../../ui/kit/layout.tsx';
import { EndOfTime } from './end-of-time.tsx';
import { useEvent } from './event-context.tsx';
import { secondsLeft, type TableTimes, tableTimes } from './table-times.ts';
import styles from './timer.module.css';
import { useLiveRound } from './use-parts.ts';

/** By the server's clock, since a phone's may be wrong. */
function useServerNow(): number {
  const { view, receivedAt } = useEvent();
  return useNow() - receivedAt + view.now;
}

function Countdown({ seconds, extra }: { seconds: number; extra: number }): ReactNode {
  return (
    <p className={styles.timer} role="timer" aria-label={t('Time left in the round')} data-low={seconds <= 300}>
      {minutesAndSeconds(seconds)}
      {extra !== 0 && <small> {t('with {change} // of time', { change: minutesWords(extra) })}</small>}
    </p>
  );
}

/** One table's time: the room's, and its own extension. */
export function TableTimer({ round, match }: { round: RoundHeading; match: MatchView }): ReactNode {
  const now = useServerNow();
  if (round.endsAt === undefined) return null;
  const seconds = secondsLeft(round.endsAt, match.extraMinutes, now);
  return (
    <Stack>
      <Countdown seconds={seconds} extra={round.extraMinutes + match.extraMinutes} />
      {seconds === 0 && <EndOfTime />}
    </Stack>
  );
}

function tableWords(tables: number[]): { count: number; tables: string } {
  return { count: tables.length, tables: listed(tables.map(String)) };
}

function whereCalled(called: NonNullable<TableTimes['called']>): string | undefined {
  if ('only' in called)
    return t('Only at {count, plural, one {table} other {tables}} {tables}.', tableWords(called.only));
  if (called.except.length === 0) return undefined;
  return t('Not yet at {count, plural, one {table} other {tables}} {tables}.', tableWords(called.except));
}

function RunningRoom({ round, endsAt }: { round: RoundHeading; endsAt: number }): ReactNode {
  const now = useServerNow();
  const { own, called } = tableTimes(useLiveRound(round.number).data?.matches ?? [], endsAt, now);
  return (
    <Stack>
      <Countdown seconds={secondsLeft(endsAt, 0, now)} extra={round.extraMinutes} />
      {own.length > 0 && (
        <ul className={styles.tables} aria-label={t('Tables with their own time')}>
          {own.map(({ minutes, seconds, tables }) => (
            <li key={minutes} data-over={seconds === 0}>
              <span>
                {t('{count, plural, one {Table} other {Tables}} {tables}', tableWords(tables))}{' '}
                <small>{minutesWords(minutes)}</small>
              </span>
              <b>{minutesAndSeconds(seconds)}</b>
            </li>
          ))}
        </ul>
      )}
      {called && <EndOfTime where={whereCalled(called)} />}
    </Stack>
  );
}

/** The room's time, and that of each table which has its own. */
export function RoomTimer(): ReactNode {
  const { rounds, stage } = useEvent().view;
  const round = rounds.at(-1);
  if (round?.endsAt === undefined || round.open === 0 || stage !== 'running') return null;
  return <RunningRoom round={round} endsAt={round.endsAt} />;
}
