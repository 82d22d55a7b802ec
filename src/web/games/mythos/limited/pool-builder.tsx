import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { z } from 'zod';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { checkDeck } from '../../../../games/mythos/decks/check.ts';
import { autoBuild, type LimitedFormat } from '../../../../games/mythos/limited/auto-build.ts';
import { cardIdSchema } from '../../../../games/mythos/public/terms.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { preference } from '../../../platform/storage/preference.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { DeckEditor } from '../deck-editor/deck-editor.tsx';
import { useLegality } from '../shelf/use-legality.ts';

const POOLS_KEPT = 50;

const cards = z.array(cardIdSchema);
/** The latest first. A deck here may be unfinished. See docs/limited.md. */
const kept = preference(
  'pool-decks',
  1,
  z.array(z.object({ pool: z.string(), deck: z.object({ name: z.string(), cards, missions: cards }) })),
  [],
);

interface PoolBuilderProps {
  /** An id for each copy, Missions included. */
  pool: CardId[];
  format: LimitedFormat;
  /** Stands in for the auto-build, until this browser has work of its own on the pool. */
  initial?: Deck;
  /** Also told of the deck that it starts with. */
  onChange?(deck: Deck, legal: boolean): void;
  /** Adds a button, which works once the deck is legal. */
  onDone?(deck: Deck): void;
  doneLabel?: string;
}

export function PoolBuilder(props: PoolBuilderProps): ReactNode {
  const { format, initial, onChange, onDone, doneLabel = 'Use this deck' } = props;
  // Keyed by content, since an online table sends the same pool afresh with every change.
  const key = props.pool.toSorted().join(' ');
  const pool = useMemo(() => key.split(' '), [key]);
  const legality = useLegality();
  const suggested = useMemo(() => autoBuild(pool, format, legality), [pool, format, legality]);
  const [start] = useState({ key, initial });
  const work = useObservable(kept).find((each) => each.pool === key)?.deck;
  const deck = work ?? (start.key === key ? start.initial : undefined) ?? suggested;
  const { legal } = checkDeck(deck, { format, pool, legality });
  const report = useEffectEvent((built: Deck, sound: boolean): void => onChange?.(built, sound));
  useEffect(() => {
    report(deck, legal);
  }, [deck, legal]);

  const keep = (next: Deck): void =>
    kept.set([{ pool: key, deck: next }, ...kept.get().filter((each) => each.pool !== key)].slice(0, POOLS_KEPT));
  const actions = (
    <>
      {onDone && (
        <Button variant="primary" disabled={!legal} onClick={() => onDone(deck)}>
          {doneLabel}
        </Button>
      )}
      <Button onClick={() => keep({ ...suggested, name: deck.name })}>Auto-build</Button>
    </>
  );
  return <DeckEditor deck={deck} onChange={keep} format={format} pool={pool} actions={actions} />;
}
