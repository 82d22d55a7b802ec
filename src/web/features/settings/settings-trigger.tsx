import type { ComponentProps, ReactNode } from 'react';
import Cog from '~icons/game-icons/cog';
import { t } from '../../../words/messages.ts';
import { IconButton } from '../../ui/kit/button.tsx';

export function SettingsTrigger(props: Omit<ComponentProps<typeof IconButton>, 'label'>): ReactNode {
  return (
    <IconButton label={t('Settings')} {...props}>
      <Cog aria-hidden />
    </IconButton>
  );
}
