import { motion } from 'motion/react';
import { type ReactNode, useState } from 'react';
import styles from './parts.module.css';

/** With a true minus sign, where it is negative. */
export function withMinus(value: number): string {
  return String(value).replace('-', '−');
}

/** A number that pops when it changes. */
export function Counter({ value }: { value: number }): ReactNode {
  const [seen, setSeen] = useState({ value, changed: false });
  if (seen.value !== value) setSeen({ value, changed: true });
  return (
    <motion.span
      key={value}
      className={styles.counter}
      initial={seen.changed && { scale: 1.9 }}
      animate={{ scale: 1 }}
      transition={{ type: 'spring', duration: 0.45, bounce: 0.45 }}
    >
      {withMinus(value)}
    </motion.span>
  );
}
