import type { ReactNode } from 'react';
import { Button } from '../design/button.tsx';
import styles from './parts.module.css';

/** Lies where the hand would be while the device changes hands. */
export function Cover({ name, onTake }: { name?: string; onTake(): void }): ReactNode {
  return (
    <section className={styles.cover} aria-label="Hands covered">
      {name === undefined ? (
        <p>Hands are covered.</p>
      ) : (
        <Button variant="primary" large data-lit onClick={onTake}>
          I am {name}: show my cards
        </Button>
      )}
    </section>
  );
}
