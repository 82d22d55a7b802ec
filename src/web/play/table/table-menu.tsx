import { type ReactNode, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { Button, IconButton, LinkButton } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { useMenuItems } from './menu-slot.ts';
import styles from './parts.module.css';

interface TableMenuProps {
  game: string;
  /** `warning` says what would come of it. */
  concession?: { warning: string; confirm(): void };
  leaveTo?: string;
  children?: ReactNode;
}

export function TableMenu({ game, concession, leaveTo = '/', children }: TableMenuProps): ReactNode {
  const AppItems = useMenuItems();
  const [page, setPage] = useState<'menu' | 'concede'>();
  // The game may end, or a bot step in, while the question is up.
  const conceding = page === 'concede' ? concession : undefined;
  const trigger = (
    <IconButton label={t('Menu')}>
      <Glyph name="menu" />
    </IconButton>
  );
  const concede = (): void => {
    setPage(undefined);
    concession?.confirm();
  };
  return (
    <Dialog
      title={t(conceding ? 'Concede the game?' : 'Menu')}
      trigger={trigger}
      open={page !== undefined}
      onOpenChange={(open) => setPage(open ? 'menu' : undefined)}
    >
      {conceding ? (
        <div className={styles.menu}>
          <p>
            {conceding.warning} {t('This cannot be taken back.')}
          </p>
          <Button autoFocus onClick={() => setPage(undefined)}>
            {t('Keep playing')}
          </Button>
          <Button variant="danger" onClick={concede}>
            {t('Yes, concede')}
          </Button>
        </div>
      ) : (
        <div className={styles.menu}>
          {AppItems && <AppItems game={game} />}
          {children}
          <LinkButton to={leaveTo}>{t('Leave the table')}</LinkButton>
          {concession && (
            <Button variant="danger" onClick={() => setPage('concede')}>
              {t('Concede')}
            </Button>
          )}
        </div>
      )}
    </Dialog>
  );
}
