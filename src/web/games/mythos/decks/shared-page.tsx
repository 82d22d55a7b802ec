import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { DeckContent } from '../../../../games/mythos/decks/saved.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { codeFor, linkedDeck } from '../shelf/exchange.ts';
import { saveNewDeck, useSavedDecks } from '../shelf/saved-decks.ts';
import { BrokenLink } from './broken-link.tsx';
import { Builder } from './builder.tsx';

/** The deck lives in the address until it is saved, so that opening a link adds nothing to one's decks. */
export function SharedPage(): ReactNode {
  const navigate = useNavigate();
  const [query, setQuery] = useSearchParams();
  const [content, setContent] = useState(() => linkedDeck(query));
  const { decks } = useSavedDecks();
  if (Array.isArray(content)) return <BrokenLink faults={content} />;
  const change = (next: DeckContent): void => {
    setContent(next);
    setQuery({ deck: codeFor(next) }, { replace: true, preventScrollReset: true });
  };
  const save = async (): Promise<void> => navigate(`/decks/${await saveNewDeck(content)}`, { replace: true });
  const button = (
    <Button variant="primary" disabled={!decks} onClick={save}>
      {t('Save to my decks')}
    </Button>
  );
  return (
    <Builder content={content} onChange={change} status={t('Not saved')}>
      <Note tone="warning" actions={button}>
        {t('This is a copy to look at or change. It is not among your decks yet.')}
      </Note>
    </Builder>
  );
}
