import type { ReactNode } from 'react';
import { playerName } from '../../../core/notation.ts';
import type { Seat } from '../../../core/rules.ts';
import { Segmented } from '../../ui/kit/segmented.tsx';
import styles from './sandbox.module.css';

/** Small controls, side by side as far as they fit. */
export function Fields({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.abreast}>{children}</div>;
}

/** Panels, side by side as far as they fit. */
export function Panels({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.games}>{children}</div>;
}

/** What few rulings turn on, folded away. */
export function More({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.more}>
      <summary>{label}</summary>
      <div className={styles.fields}>{children}</div>
    </details>
  );
}

interface SeatChoiceProps<Value> {
  label: string;
  seats: readonly Value[];
  value: Value;
  onChange(seat: Value): void;
}

export function SeatChoice<Value extends Seat>({ seats, ...rest }: SeatChoiceProps<Value>): ReactNode {
  return <Segmented {...rest} options={seats.map((value) => ({ value, label: playerName(value) }))} />;
}
