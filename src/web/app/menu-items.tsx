import type { ReactNode } from 'react';
import { isGameId } from '../../games/registry.ts';
import { t } from '../../words/messages.ts';
import { RulesButton } from '../features/rules/rules-button.tsx';
import { SettingsButton } from '../features/settings/settings-button.tsx';
import styles from '../play/table/parts.module.css';

export function MenuItems({ game }: { game: string }): ReactNode {
  return (
    <>
      <div className={styles.menuRow}>
        {t('Theme, speed, sound and card pictures')} <SettingsButton />
      </div>
      {isGameId(game) && <RulesButton game={game} />}
    </>
  );
}
