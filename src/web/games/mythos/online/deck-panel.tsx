import type { ReactNode } from 'react';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { SetupPanel } from '../../../ui/page/setup-frame.tsx';
import { LegalDeckPicker } from '../deck-picker/deck-picker.tsx';

export function DeckPanel(props: { region?: string; onDeck(deck: Deck | undefined): void }): ReactNode {
  return (
    <SetupPanel title="Your deck" side={0}>
      <LegalDeckPicker name="online" {...props} />
    </SetupPanel>
  );
}
