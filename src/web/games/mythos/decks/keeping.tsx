// What the player is told about where their decks are.

import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { messages, t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { shownDeckName } from '../shelf/exchange.ts';
import { isUnsent } from '../shelf/merge.ts';
import { dismissNotice } from '../shelf/saved-decks.ts';
import type { SavedDeck } from '../shelf/shelf.ts';
import { storedShelf } from '../shelf/stored-shelf.ts';
import { syncState } from '../shelf/sync.ts';

export function KeptWhere({ deck }: { deck: SavedDeck }): ReactNode {
  if (useObservable(storedShelf.refused)) return t('Not saved');
  return t(deck.owner !== null && !isUnsent(deck) ? 'Saved to your account' : 'Saved in this browser');
}

const CLASHES = messages({
  keptBoth: '<b>{deck}</b> was changed in two places at once, so both versions were kept.',
  keptThoughDeleted: '<b>{deck}</b> was deleted somewhere else, but had changes here, so it was kept.',
  restored: '<b>{deck}</b> was deleted here, but had been changed somewhere else, so it is back.',
});

/** Clashes on these decks, and any trouble in storing or sending. */
export function KeepingNotes({ decks }: { decks: SavedDeck[] }): ReactNode {
  const unreadable = useObservable(storedShelf).unreadable.length;
  const sync = useObservable(syncState);
  return (
    <>
      {unreadable > 0 && (
        <Note tone="warning">
          {t(
            'This release cannot read {count, plural, one {# deck} other {# decks}} in this browser. Nothing was changed or removed.',
            { count: unreadable },
          )}
        </Note>
      )}
      {sync.failure && (
        <Note tone="warning">
          {t('Your account may not have your latest changes yet. {reason}', { reason: sync.failure })}
        </Note>
      )}
      {decks.map(
        ({ id, content, notice }) =>
          notice && (
            <Note tone="warning" key={id} actions={<Button onClick={() => dismissNotice(id)}>{t('Dismiss')}</Button>}>
              {richText(CLASHES[notice.kind], { deck: shownDeckName(content) })}{' '}
              {notice.other && <Link to={`/decks/${notice.other}`}>{t('Open the version made here')}</Link>}
            </Note>
          ),
      )}
    </>
  );
}
