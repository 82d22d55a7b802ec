import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import { nameAt, useLiveTable } from './live-table.ts';
import styles from './parts.module.css';

/** Lies where the hand would be while the device changes hands, and for a spectator. */
export function Cover({ children }: { children?: ReactNode }): ReactNode {
  const live = useLiveTable();
  const { table, awaited, takeDevice } = live;
  return (
    <section className={styles.cover} aria-label={t('Hands covered')}>
      {awaited === undefined ? (
        <p>
          {t(table.localSeats.length === 0 ? 'You are watching. Hands are covered.' : 'Hands are covered.')} {children}
        </p>
      ) : (
        <Button variant="primary" large data-lit onClick={() => takeDevice(awaited)}>
          {t('I am {player}: show my cards', { player: nameAt(live, awaited) })}
        </Button>
      )}
    </section>
  );
}
