import type { ReactNode } from 'react';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { useRoom } from '../../../features/online/room/room-context.ts';
import type { DeckProps } from '../../../play/client/online-table.ts';
import { Section } from '../../../ui/kit/panel.tsx';
import { PoolBuilder } from '../limited/pool-builder.tsx';
import { useCardSource } from './use-card-source.ts';

interface PoolPanelProps {
  pool: string[];
  format: 'sealed' | 'draft';
  initial?: Deck;
  /** Undefined while the deck is not legal. */
  onDeck?(deck: Deck | undefined): void;
}

export function PoolPanel({ onDeck, ...builder }: PoolPanelProps): ReactNode {
  return (
    <Section title={t('Build your deck')} id="pool">
      <PoolBuilder {...builder} onChange={(deck, legal) => onDeck?.(legal ? deck : undefined)} />
    </Section>
  );
}

export function TablePoolPanel({ onDeck }: DeckProps): ReactNode {
  const { you } = useRoom().info;
  const { format } = useCardSource();
  if (!you?.pool || format === 'constructed') return null;
  return <PoolPanel pool={you.pool} format={format} initial={you.brought as Deck | undefined} onDeck={onDeck} />;
}
