import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { Button, IconButton } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { SettingsButton } from '../settings/settings-button.tsx';
import { Glyph } from './glyph.tsx';
import styles from './parts.module.css';

interface TableMenuProps {
  onConcede?(): void;
  /** Who would concede, where that could be in doubt. */
  conceder?: string;
  children?: ReactNode;
}

export function TableMenu({ onConcede, conceder, children }: TableMenuProps): ReactNode {
  const [page, setPage] = useState<'menu' | 'concede'>();
  const trigger = (
    <IconButton label="Menu">
      <Glyph name="menu" />
    </IconButton>
  );
  const concede = (): void => {
    setPage(undefined);
    onConcede?.();
  };
  return (
    <Dialog
      title={page === 'concede' ? 'Concede the game?' : 'Menu'}
      trigger={trigger}
      open={page !== undefined}
      onOpenChange={(open) => setPage(open ? 'menu' : undefined)}
    >
      {page === 'concede' ? (
        <div className={styles.menu}>
          <p>{conceder === undefined ? 'You lose' : `${conceder} loses`} at once. This cannot be taken back.</p>
          <Button autoFocus onClick={() => setPage(undefined)}>
            Keep playing
          </Button>
          <Button variant="danger" onClick={concede}>
            Yes, concede
          </Button>
        </div>
      ) : (
        <div className={styles.menu}>
          <div className={styles.menuRow}>
            Theme, speed and card pictures <SettingsButton />
          </div>
          {children}
          <Button asChild>
            <Link to="/">Leave the table</Link>
          </Button>
          {onConcede && (
            <Button variant="danger" onClick={() => setPage('concede')}>
              Concede
            </Button>
          )}
        </div>
      )}
    </Dialog>
  );
}
