import { type ReactNode, useCallback, useSyncExternalStore } from 'react';
import type { Seat } from '../../../core/rules.ts';
import type { ClockStatus } from '../../../protocol/messages.ts';
import { t } from '../../../words/messages.ts';
import { Unseen } from '../../ui/kit/text.tsx';
import styles from './clock.module.css';
import { isRunning, millisecondsLeft, minutesAndSeconds, warningMarks } from './time-left.ts';

function useSecondsLeft(clock: ClockStatus, seat: Seat): number {
  const subscribe = useCallback(
    (tick: () => void): (() => void) => {
      let timer: number | undefined;
      const wait = (): void => {
        tick();
        const left = millisecondsLeft(clock, seat);
        if (left > 0 && isRunning(clock, seat)) timer = window.setTimeout(wait, left % 1000 || 1000);
      };
      wait();
      return () => clearTimeout(timer);
    },
    [clock, seat],
  );
  return useSyncExternalStore(subscribe, () => Math.ceil(millisecondsLeft(clock, seat) / 1000));
}

interface ClockProps {
  /** Pass the object that the host sent, not a copy: it ticks from when that object was first seen. */
  clock: ClockStatus;
  seat: Seat;
  /** Such as "Sakura’s clock". */
  label: string;
  /** Tells a screen reader when time runs low. For the listener's own clock. */
  warns?: boolean;
}

/** Ticks by itself, so that nothing around it is drawn again. */
export function Clock({ clock, seat, label, warns }: ClockProps): ReactNode {
  const seconds = useSecondsLeft(clock, seat);
  const mark = warningMarks(clock).findLast((mark) => seconds <= mark);
  return (
    <span className={styles.clock} data-running={isRunning(clock, seat) && seconds > 0} data-low={mark !== undefined}>
      <span role="timer" aria-label={label}>
        {minutesAndSeconds(seconds)}
      </span>
      {warns && (
        <Unseen aria-live="assertive">
          {mark !== undefined &&
            seconds > 0 &&
            t('{label}: under {mark, plural, one {# second} other {# seconds}} left.', { label, mark })}
        </Unseen>
      )}
    </span>
  );
}
