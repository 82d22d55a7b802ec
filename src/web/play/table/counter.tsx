import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { move, spring } from './motion.ts';
import styles from './parts.module.css';

const POP = spring({ frequency: 26, damping: 0.55 }, (progress) => ({ scale: 1.9 - 0.9 * progress }));

/** With a true minus sign, where it is negative. */
export function withMinus(value: number): string {
  return String(value).replace('-', '−');
}

/** A number that pops when it changes. */
export const Counter = memo(({ value }: { value: number }): ReactNode => {
  const ref = useRef<HTMLSpanElement>(null);
  const seen = useRef(value);
  useLayoutEffect(() => {
    if (seen.current !== value) move(ref.current, POP);
    seen.current = value;
  }, [value]);
  return (
    <span ref={ref} className={styles.counter}>
      {withMinus(value)}
    </span>
  );
});
