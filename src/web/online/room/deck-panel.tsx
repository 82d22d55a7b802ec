import type { ReactNode } from 'react';
import type { Deck } from '../../../games/mythos/rules/terms.ts';
import { LegalDeckPicker } from '../../mythos/setup/deck-picker.tsx';
import { SetupPanel } from '../../solo/setup-frame.tsx';

export function DeckPanel(props: { region?: string; onDeck(deck: Deck | undefined): void }): ReactNode {
  return (
    <SetupPanel title="Your deck" side={0}>
      <LegalDeckPicker name="online" {...props} />
    </SetupPanel>
  );
}
