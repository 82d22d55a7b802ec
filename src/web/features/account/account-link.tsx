import type { ReactNode } from 'react';
import { Link } from 'react-router';
import NinjaHead from '~icons/game-icons/ninja-head';
import { t } from '../../../words/messages.ts';
import { IconButton } from '../../ui/kit/button.tsx';

/** Asks the server nothing, so it can stand on pages that work without one. */
export function AccountLink(): ReactNode {
  return (
    <IconButton label={t('Your account, history and ratings')} asChild>
      <Link to="/account">
        <NinjaHead aria-hidden />
      </Link>
    </IconButton>
  );
}
