import type { ReactNode } from 'react';
import { Missing } from '../missing.tsx';

export function BrokenLink({ faults }: { faults: string[] }): ReactNode {
  return (
    <Missing title="This link holds no whole deck" back={{ to: '/decks', label: 'My decks' }}>
      <p>It may have been cut short on its way here.</p>
      <ul>
        {faults.map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
      </ul>
    </Missing>
  );
}
