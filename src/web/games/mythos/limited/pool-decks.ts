// The deck that this browser has built from each pool, finished or not. See docs/limited.md.
import { z } from 'zod';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardIdSchema } from '../../../../games/mythos/public/constants.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';

const POOLS_KEPT = 50;

const cards = z.array(cardIdSchema);

/** The latest first. */
const poolDecks = storedValue(
  'pool-decks',
  z.array(z.object({ pool: z.string(), deck: z.object({ name: z.string(), cards, missions: cards }) })),
  [],
);

/** A pool is known by its content, since an online table sends the same pool afresh with every change. */
export function poolKey(pool: CardId[]): string {
  return pool.toSorted().join(' ');
}

export function usePoolDecks(): (pool: CardId[]) => Deck | undefined {
  const kept = useObservable(poolDecks);
  return (pool) => {
    const key = poolKey(pool);
    return kept.find((each) => each.pool === key)?.deck;
  };
}

export function keepPoolDeck(pool: CardId[], deck: Deck): void {
  const key = poolKey(pool);
  poolDecks.update((kept) => [{ pool: key, deck }, ...kept.filter((each) => each.pool !== key)].slice(0, POOLS_KEPT));
}
