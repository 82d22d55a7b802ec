import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { counted } from '../../../../core/phrase.ts';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { checkDeck } from '../../../../games/mythos/decks/check.ts';
import { READY_MADE } from '../../../../games/mythos/decks/ready-made.ts';
import type { DeckContent } from '../../../../games/mythos/decks/saved.ts';
import { FORMAT_NAMES } from '../../../../games/mythos/wording/deck-problems.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { HAS_SERVER } from '../../../platform/site/site.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Glyph } from '../../../ui/kit/glyph.tsx';
import { Grid, Row } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { PageHeading, Panel, Section } from '../../../ui/kit/panel.tsx';
import { Empty, Hint, Status } from '../../../ui/kit/text.tsx';
import { useOfferUndo } from '../../../ui/kit/undo-notice.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { DeckEmblem } from '../deck-picker/deck-emblem.tsx';
import { faceOf } from '../deck-picker/deck-face.ts';
import { nameOf, withDeckQuery } from '../shelf/exchange.ts';
import { addDecksToAccount, editDeck, saveNewDeck, useSavedDecks } from '../shelf/saved-decks.ts';
import { renamed, type SavedDeck } from '../shelf/shelf.ts';
import { storedShelf } from '../shelf/stored-shelf.ts';
import { useLegality } from '../shelf/use-legality.ts';
import { PlayButtons } from './deck-actions.tsx';
import styles from './decks.module.css';
import { eventText, useEvent } from './event.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { KeepingNotes, KeptWhere } from './keeping.tsx';

const BLANK: DeckContent = { name: '', format: 'constructed', cards: [], missions: [] };

function DeckLink({
  to,
  face,
  name,
  children,
}: {
  to: string;
  face: CardId;
  name: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Link to={to} className={styles.deckLink}>
      <DeckEmblem card={face} size={64} />
      <div>
        <h3>{name}</h3>
        {children}
      </div>
    </Link>
  );
}

function SavedDeckTile({ deck, onDelete }: { deck: SavedDeck; onDelete(): void }): ReactNode {
  const { content } = deck;
  const name = nameOf(content);
  const { region, date } = useEvent();
  const { legal, problems } = checkDeck(content, { format: content.format, region, date, legality: useLegality() });
  return (
    <li aria-label={name}>
      <Panel className={styles.deck}>
        <DeckLink to={`/decks/${deck.id}`} face={faceOf(content)} name={name}>
          <Hint>
            {FORMAT_NAMES[content.format]} · {counted(content.cards.length, 'card')} ·{' '}
            <Status tone={legal ? 'good' : 'bad'}>{legal ? 'Legal' : counted(problems.length, 'problem')}</Status>
          </Hint>
          <Hint>
            <KeptWhere deck={deck} />
          </Hint>
        </DeckLink>
        <Row className={styles.deckButtons}>
          <PlayButtons content={content} />
          <IconButton label={`Copy ${name}`} onClick={() => saveNewDeck(renamed({ ...content, name }, '(copy)'))}>
            <Glyph name="copy" />
          </IconButton>
          <IconButton label={`Delete ${name}`} onClick={onDelete}>
            <Glyph name="bin" />
          </IconButton>
        </Row>
      </Panel>
    </li>
  );
}

function Whereabouts({ decks }: { decks: SavedDeck[] }): ReactNode {
  const { account } = useAccount();
  const event = eventText(useEvent());
  const { entries } = useObservable(storedShelf);
  const hidden = account === null && entries.some(({ owner }) => owner !== null);
  const loose = decks.filter(({ owner }) => owner === null).length;
  return (
    <>
      <Hint>
        {account ? `Kept in this browser and with ${account.name}’s account. ` : 'Kept in this browser. '}
        {HAS_SERVER && account !== undefined && !account?.username && (
          <>
            <Link to="/account">{account ? 'Set a password' : 'Sign in'}</Link> to have them on your other devices.{' '}
          </>
        )}
        {hidden && 'An account’s decks are hidden while it is signed out. '}
        {event && `Checked for ${event}.`}
      </Hint>
      {account && loose > 0 && (
        <Note tone="warning" actions={<Button onClick={addDecksToAccount}>Add to my account</Button>}>
          This browser has {counted(loose, 'deck')} in no account, which anyone who uses it can see.
        </Note>
      )}
    </>
  );
}

export function DecksPage(): ReactNode {
  const navigate = useNavigate();
  const { decks, complete } = useSavedDecks();
  const offerUndo = useOfferUndo();
  const create = async (content: DeckContent): Promise<void> => navigate(`/decks/${await saveNewDeck(content)}`);
  const remove = (deck: SavedDeck): void => {
    editDeck(deck, null);
    offerUndo(`${nameOf(deck.content)} was deleted.`, () => saveNewDeck(deck.content));
  };
  return (
    <Page title="My decks">
      <PageHeading title="My decks">
        <Button variant="primary" disabled={!decks} onClick={() => create(BLANK)}>
          New deck
        </Button>
        {decks && <ImportDialog action="Open in the builder" onImport={create} />}
      </PageHeading>
      <Whereabouts decks={decks ?? []} />
      <KeepingNotes decks={decks ?? []} />
      {complete && decks?.length === 0 && (
        <Empty>
          No Mythos decks yet. Start a new one, paste or drop a list on this page, or change a ready-made deck.
        </Empty>
      )}
      <Grid as="ul" tiles gap={3} align="stretch" aria-label="My decks">
        {decks?.map((deck) => (
          <SavedDeckTile key={deck.id} deck={deck} onDelete={() => remove(deck)} />
        ))}
      </Grid>
      <Section title="Ready-made decks">
        <Grid as="ul" tiles gap={3} align="stretch">
          {READY_MADE.map((deck) => (
            <li key={deck.id}>
              <Panel className={styles.deck}>
                <DeckLink
                  to={withDeckQuery('/decks/shared', { ...deck, format: 'constructed' })}
                  face={deck.face}
                  name={deck.name}
                >
                  <Hint>{deck.plan}</Hint>
                </DeckLink>
              </Panel>
            </li>
          ))}
        </Grid>
      </Section>
    </Page>
  );
}
