import type { ReactNode } from 'react';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { isReady, useRoom } from '../../../features/online/room/room-context.ts';
import type { DeckProps } from '../../../play/client/online-table.ts';
import { Panel } from '../../../ui/kit/panel.tsx';
import { LegalDeckPicker } from '../deck-picker/deck-picker.tsx';
import { useRegion } from './use-card-source.ts';

export function DeckPanel(props: { region?: string; onDeck(deck: Deck | undefined): void }): ReactNode {
  return (
    <Panel title={t('Your deck')} side={0}>
      <LegalDeckPicker name="online" {...props} />
    </Panel>
  );
}

/** The waiting room's, which a spectator and a player who is ready do not get. */
export function TableDeckPanel({ onDeck }: DeckProps): ReactNode {
  const { info } = useRoom();
  const region = useRegion();
  return info.you && !isReady(info) && <DeckPanel region={region} onDeck={onDeck} />;
}
