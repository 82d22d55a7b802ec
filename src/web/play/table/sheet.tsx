import { type ReactNode, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import styles from './sheet.module.css';

interface SheetProps {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** Lies over the board, and folds away so that it never hides the board for good. */
export function Sheet({ title, actions, children }: SheetProps): ReactNode {
  const [folded, setFolded] = useState(false);
  return (
    <div className={styles.backdrop} data-folded={folded}>
      <section className={styles.sheet} aria-label={title}>
        <div className={styles.heading}>
          <h2>{title}</h2>
          <Button aria-expanded={!folded} onClick={() => setFolded(!folded)}>
            {t(folded ? 'Show' : 'See the board')}
          </Button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div className={styles.body} hidden={folded} tabIndex={0}>
          {children}
        </div>
        {actions && !folded && <div className={styles.actions}>{actions}</div>}
      </section>
    </div>
  );
}
