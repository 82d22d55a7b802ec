import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { checkDeck } from '../../../../games/mythos/decks/check.ts';
import { autoBuild, type LimitedFormat } from '../../../../games/mythos/limited/auto-build.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { sameContents } from '../../../../games/mythos/study/field.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { DeckEditor } from '../deck-editor/deck-editor.tsx';
import { useLegality } from '../shelf/use-legality.ts';
import { keepPoolDeck, poolKey, usePoolDecks } from './pool-decks.ts';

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
  /** Where `initial` stays in use until the button is pressed: what to say while the deck differs from it. */
  differsNote?: string;
}

export function PoolBuilder(props: PoolBuilderProps): ReactNode {
  const { format, initial, onChange, onDone, differsNote, doneLabel = t('Use this deck') } = props;
  const key = poolKey(props.pool);
  const pool = useMemo(() => key.split(' '), [key]);
  const legality = useLegality();
  const suggested = useMemo(() => autoBuild(pool, format, legality), [pool, format, legality]);
  const [start] = useState({ key, initial });
  const work = usePoolDecks()(pool);
  const deck = work ?? (start.key === key ? start.initial : undefined) ?? suggested;
  const { legal } = checkDeck(deck, { format, pool, legality });
  const report = useEffectEvent((built: Deck, sound: boolean): void => onChange?.(built, sound));
  useEffect(() => {
    report(deck, legal);
  }, [deck, legal]);

  const keep = (next: Deck): void => keepPoolDeck(pool, next);
  const actions = (
    <>
      {onDone && (
        <Button variant="primary" disabled={!legal} onClick={() => onDone(deck)}>
          {doneLabel}
        </Button>
      )}
      <Button onClick={() => keep({ ...suggested, name: deck.name })}>{t('Auto-build')}</Button>
    </>
  );
  return (
    <>
      {differsNote && initial && !sameContents(deck, initial) && <Note tone="warning">{differsNote}</Note>}
      <DeckEditor deck={deck} onChange={keep} format={format} pool={pool} actions={actions} />
    </>
  );
}
