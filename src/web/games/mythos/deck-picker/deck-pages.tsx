import type { ReactNode } from 'react';
import { wordsIn } from '../../../../text/vocabulary.ts';
import { t } from '../../../../words/messages.ts';
import { PagedList } from '../../../ui/kit/paged-list.tsx';

export const DECKS_A_PAGE = 16;

interface DeckPagesProps<Deck> {
  decks: Deck[];
  nameOf(deck: Deck): string;
  children(shown: Deck[]): ReactNode;
}

/** Decks to choose among, found by name once there are many. */
export function DeckPages<Deck>({ decks, nameOf, children }: DeckPagesProps<Deck>): ReactNode {
  const fits = (deck: Deck, typed: string): boolean =>
    wordsIn(nameOf(deck)).join(' ').includes(wordsIn(typed).join(' '));
  return (
    <PagedList rows={decks} label={t('Find a deck')} perPage={DECKS_A_PAGE} fits={fits}>
      {children}
    </PagedList>
  );
}
