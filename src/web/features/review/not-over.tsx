import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { Message } from '../../ui/page/error-pages.tsx';

export function NotOver({ id, text }: { id: string; text: string }): ReactNode {
  return (
    <Message
      title={t('This game is not over')}
      text={text}
      back={{ to: `/play/${id}`, label: t('Back to the game') }}
    />
  );
}
