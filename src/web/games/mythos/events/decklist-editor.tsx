import { type ReactNode, Suspense, useMemo, useState } from 'react';
import { writeDecklist } from '../../../../games/mythos/decks/write.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { conditionsOf } from '../../../../tournaments/decklists.ts';
import { t } from '../../../../words/messages.ts';
import { lazyPart } from '../../../platform/site/on-demand.ts';
import type { DecklistEditorProps } from '../../../play/client/event-parts.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { useHeldWork } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { DeckPicker } from '../deck-picker/deck-picker.tsx';
import { type DeckChoice, readingOf, readyMadeChoice } from '../deck-picker/deck-picker-choice.ts';
import { useLegality } from '../shelf/use-legality.ts';

const PoolBuilder = lazyPart(async () => (await import('../limited/pool-builder.tsx')).PoolBuilder);

export function DecklistEditor({ settings, decklist, pool, busy, onHandIn }: DecklistEditorProps): ReactNode {
  const { format, play } = settings;
  const source = decklist || play === 'paper' ? 'list' : 'readyMade';
  const [choice, setChoice] = useState<DeckChoice>({ ...readyMadeChoice(0), source, list: decklist?.text ?? '' });
  useHeldWork(choice.list === (decklist?.text ?? '') ? undefined : t('The list has not been handed in.'));
  const legality = useLegality();
  const reading = useMemo(() => readingOf(choice, conditionsOf(settings, legality)), [choice, settings, legality]);
  const written = (deck: Deck): string => writeDecklist(deck, format);
  if (pool && format !== 'constructed') {
    return (
      <Suspense>
        <PoolBuilder
          pool={pool}
          format={format}
          initial={decklist?.deck}
          doneLabel={t('Hand in this deck')}
          differsNote={t('This is not the deck that you handed in. That one counts until you hand in another.')}
          onDone={(deck) => onHandIn(written(deck))}
        />
      </Suspense>
    );
  }
  // A list is handed in as typed, so that a judge sees any card that we could not read.
  const text = choice.source === 'list' ? choice.list : written(reading.deck);
  const canHandIn = reading.legal || (play === 'paper' && text.trim() !== '');
  return (
    <Stack>
      <DeckPicker choice={choice} reading={reading} onChange={setChoice} />
      <Button variant="primary" disabled={busy || !canHandIn} onClick={() => onHandIn(text)}>
        {reading.legal || !canHandIn ? t('Hand in this list') : t('Hand it in for a judge to look at')}
      </Button>
    </Stack>
  );
}
