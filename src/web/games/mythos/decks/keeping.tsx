// What the player is told about where their decks are.
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { counted } from '../../../../core/phrase.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { nameOf } from '../shelf/exchange.ts';
import { isUnsent } from '../shelf/merge.ts';
import { dismissNotice } from '../shelf/saved-decks.ts';
import type { SavedDeck } from '../shelf/shelf.ts';
import { storedShelf } from '../shelf/stored-shelf.ts';
import { syncState } from '../shelf/sync.ts';

export function KeptWhere({ deck }: { deck: SavedDeck }): ReactNode {
  if (useObservable(storedShelf.refused)) return 'Not saved';
  return deck.owner !== null && !isUnsent(deck) ? 'Saved to your account' : 'Saved in this browser';
}

const CLASHES = {
  keptBoth: 'was changed in two places at once, so both versions were kept.',
  keptThoughDeleted: 'was deleted somewhere else, but had changes here, so it was kept.',
  restored: 'was deleted here, but had been changed somewhere else, so it is back.',
};

/** Clashes on these decks, and any trouble in storing or sending. */
export function KeepingNotes({ decks }: { decks: SavedDeck[] }): ReactNode {
  const unreadable = useObservable(storedShelf).unreadable.length;
  const sync = useObservable(syncState);
  return (
    <>
      {unreadable > 0 && (
        <Note tone="warning">
          This release cannot read {counted(unreadable, 'deck')} in this browser. Nothing was changed or removed.
        </Note>
      )}
      {sync.failure && <Note tone="warning">Your account may not have your latest changes yet. {sync.failure}</Note>}
      {decks.map(
        ({ id, content, notice }) =>
          notice && (
            <Note tone="warning" key={id} actions={<Button onClick={() => dismissNotice(id)}>Dismiss</Button>}>
              <b>{nameOf(content)}</b> {CLASHES[notice.kind]}{' '}
              {notice.other && <Link to={`/decks/${notice.other}`}>Open the version made here</Link>}
            </Note>
          ),
      )}
    </>
  );
}
