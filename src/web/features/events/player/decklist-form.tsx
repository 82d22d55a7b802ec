import { type ReactNode, Suspense } from 'react';
import type { DecklistEditorProps } from '../../../play/client/event-parts.ts';
import { eventParts } from '../../../play/client/registry.ts';
import { useEvent } from '../parts/event-context.tsx';

interface DecklistFormProps extends Pick<DecklistEditorProps, 'decklist' | 'pool'> {
  entrant: number;
  onDone(): void;
}

export function DecklistForm({ entrant, decklist, pool, onDone }: DecklistFormProps): ReactNode {
  const { view, send, busy } = useEvent();
  const { DecklistEditor } = eventParts();
  const handIn = async (text: string): Promise<void> => {
    if (await send({ type: 'decklist', entrant, text })) onDone();
  };
  return (
    <Suspense>
      <DecklistEditor settings={view.settings} decklist={decklist} pool={pool} busy={busy} onHandIn={handIn} />
    </Suspense>
  );
}
