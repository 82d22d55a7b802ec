import type { ReactNode } from 'react';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { sameContents } from '../../../../games/mythos/study/field.ts';
import { t } from '../../../../words/messages.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { nameOf, withDeckQuery } from '../shelf/exchange.ts';
import { useSavedDecks } from '../shelf/saved-decks.ts';

/** They lead to the saved deck if there is one, so that changes are kept, and otherwise to a copy. */
export function DeckLinks({ deck }: { deck: Deck }): ReactNode {
  const { decks } = useSavedDecks();
  const saved = decks?.find(({ content }) => nameOf(content) === nameOf(deck) && sameContents(content, deck));
  const path = saved ? `/decks/${saved.id}` : withDeckQuery('/decks/shared', { ...deck, format: 'constructed' });
  return (
    <Row grow="all">
      <LinkButton to={path}>{t('Open the deck')}</LinkButton>
      <LinkButton to={`${path}#improve`}>{t('Improve it')}</LinkButton>
    </Row>
  );
}
