import type { ReactNode } from 'react';
import { useNavigation } from 'react-router';
import { t } from '../../words/messages.ts';
import styles from './page-progress.module.css';

/** The old page stays up while the next one's code is fetched, so a slow network would make a link look dead. */
export function PageProgress(): ReactNode {
  if (useNavigation().state === 'idle') return null;
  return <div className={styles.bar} role="progressbar" aria-label={t('Loading the page')} />;
}
