import type { ReactNode } from 'react';
import { playerName } from '../../../core/notation.ts';
import type { Seat } from '../../../core/rules.ts';
import { Row } from '../../ui/kit/layout.tsx';
import { Segmented } from '../../ui/kit/segmented.tsx';
import styles from './sandbox.module.css';

/** Small controls, side by side as far as they fit. */
export function Fields({ children }: { children: ReactNode }): ReactNode {
  return (
    <Row gap={3} align="end" className={styles.abreast}>
      {children}
    </Row>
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
