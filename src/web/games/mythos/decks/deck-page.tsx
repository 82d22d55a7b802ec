import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { t } from '../../../../words/messages.ts';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Loading } from '../../../ui/page/page.tsx';
import { editDeck, useSavedDecks } from '../shelf/saved-decks.ts';
import { Builder } from './builder.tsx';
import { KeepingNotes, KeptWhere } from './keeping.tsx';

export function DeckPage(): ReactNode {
  const { id } = useParams();
  const { decks, complete } = useSavedDecks();
  const deck = decks?.find((each) => each.id === id);
  if (!deck && !complete) return <Loading />;
  if (!deck) {
    return (
      <Message
        title={t('No such deck')}
        text={t(
          'It was deleted, or it belongs to another browser or account. To show someone a deck, send them its share link, under Export.',
        )}
        back={{ to: '/decks', label: t('My decks') }}
      >
        <KeepingNotes decks={[]} />
      </Message>
    );
  }
  return (
    <Builder
      key={id}
      content={deck.content}
      onChange={(next) => editDeck(deck, next)}
      status={<KeptWhere deck={deck} />}
    >
      <KeepingNotes decks={[deck]} />
    </Builder>
  );
}
