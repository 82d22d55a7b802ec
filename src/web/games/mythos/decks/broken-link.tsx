import type { ReactNode } from 'react';
import { Message } from '../../../ui/page/error-pages.tsx';

export function BrokenLink({ faults }: { faults: string[] }): ReactNode {
  return (
    <Message
      title="This link holds no whole deck"
      text={['It may have been cut short on its way here.', ...faults].join(' ')}
      back={{ to: '/decks', label: 'My decks' }}
    />
  );
}
