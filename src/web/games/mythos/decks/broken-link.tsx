import type { ReactNode } from 'react';
import { t } from '../../../../words/messages.ts';
import { Message } from '../../../ui/page/error-pages.tsx';

export function BrokenLink({ faults }: { faults: string[] }): ReactNode {
  return (
    <Message
      title={t('This link holds no whole deck')}
      text={[t('It may have been cut short on its way here.'), ...faults].join(' ')}
      back={{ to: '/decks', label: t('My decks') }}
    />
  );
}
