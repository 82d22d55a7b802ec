import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { writeDecklist } from '../../../../games/mythos/decks/write.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { conditionsOf } from '../../../../tournaments/decklists.ts';
import type { Decklist } from '../../../../tournaments/tournament.ts';
import { DeckPicker } from '../../../games/mythos/deck-picker/deck-picker.tsx';
import { type DeckChoice, readingOf, readyMadeChoice } from '../../../games/mythos/deck-picker/deck-picker-choice.ts';
import { useLegality } from '../../../games/mythos/shelf/use-legality.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { useEvent } from '../parts/event-context.tsx';
import styles from '../parts/events.module.css';

const PoolBuilder = lazy(async () => ({
  default: (await import('../../../games/mythos/limited/pool-builder.tsx')).PoolBuilder,
}));

interface DecklistFormProps {
  entrant: number;
  decklist?: Decklist;
  pool?: CardId[];
  onDone(): void;
}

export function DecklistForm({ entrant, decklist, pool, onDone }: DecklistFormProps): ReactNode {
  const { view, send, busy } = useEvent();
  const { settings } = view;
  const { format, play } = settings;
  const source = decklist || play === 'paper' ? 'list' : 'readyMade';
  const [choice, setChoice] = useState<DeckChoice>({ ...readyMadeChoice(0), source, list: decklist?.text ?? '' });
  const legality = useLegality();
  const reading = useMemo(() => readingOf(choice, conditionsOf(settings, legality)), [choice, settings, legality]);
  const handIn = async (text: string): Promise<void> => {
    if (await send({ type: 'decklist', entrant, text })) onDone();
  };
  const written = (deck: Deck): string => writeDecklist(deck, format);
  if (pool && format !== 'constructed') {
    return (
      <Suspense>
        <PoolBuilder
          pool={pool}
          format={format}
          initial={decklist?.deck}
          doneLabel="Hand in this deck"
          onDone={(deck) => handIn(written(deck))}
        />
      </Suspense>
    );
  }
  // A list is handed in as typed, so that a judge sees any card that we could not read.
  const text = choice.source === 'list' ? choice.list : written(reading.deck);
  const canHandIn = reading.legal || (play === 'paper' && text.trim() !== '');
  return (
    <div className={styles.stack}>
      <DeckPicker choice={choice} reading={reading} onChange={setChoice} />
      <Button variant="primary" disabled={busy || !canHandIn} onClick={() => handIn(text)}>
        {reading.legal || !canHandIn ? 'Hand in this list' : 'Hand it in for a judge to look at'}
      </Button>
    </div>
  );
}
