import { memo, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { checkDeck } from '../../../../games/mythos/decks/check.ts';
import { READY_MADE } from '../../../../games/mythos/decks/ready-made.ts';
import type { DeckContent } from '../../../../games/mythos/decks/saved.ts';
import { FORMAT_NAMES } from '../../../../games/mythos/wording/deck-problems.ts';
import { t } from '../../../../words/messages.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { HAS_SERVER } from '../../../platform/site/site.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Glyph } from '../../../ui/kit/glyph.tsx';
import { Grid, Row } from '../../../ui/kit/layout.tsx';
import { type ItemKind, LazyList } from '../../../ui/kit/lazy-list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { PageHeading, Panel, Section } from '../../../ui/kit/panel.tsx';
import { Empty, Hint, Status } from '../../../ui/kit/text.tsx';
import { useOfferUndo } from '../../../ui/kit/undo-notice.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { DeckEmblem } from '../deck-picker/deck-emblem.tsx';
import { faceOf } from '../deck-picker/deck-face.ts';
import { shownDeckName, withDeckQuery } from '../shelf/exchange.ts';
import { addDecksToAccount, editDeck, saveNewDeck, useSavedDecks } from '../shelf/saved-decks.ts';
import { renamed, type SavedDeck } from '../shelf/shelf.ts';
import { storedShelf } from '../shelf/stored-shelf.ts';
import { useLegality } from '../shelf/use-legality.ts';
import { PlayButtons } from './deck-actions.tsx';
import styles from './decks.module.css';
import { ImportDialog } from './import-dialog.tsx';
import { KeepingNotes, KeptWhere } from './keeping.tsx';
import { eventText, useTargetEvent } from './target-event.tsx';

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

const TILES: ItemKind<SavedDeck> = {
  keyOf: ({ id }) => id,
  nameOf: ({ content }) => shownDeckName(content),
  height: 150,
  first: 4,
};

const SavedDeckTile = memo(({ deck }: { deck: SavedDeck }): ReactNode => {
  const { content } = deck;
  const name = shownDeckName(content);
  const { region, date } = useTargetEvent();
  const { legal, problems } = checkDeck(content, { format: content.format, region, date, legality: useLegality() });
  const offerUndo = useOfferUndo();
  const remove = (): void => {
    editDeck(deck, null);
    offerUndo(t('{deck} was deleted.', { deck: name }), () => saveNewDeck(content));
  };
  return (
    <li aria-label={name}>
      <Panel className={styles.deck}>
        <DeckLink to={`/decks/${deck.id}`} face={faceOf(content)} name={name}>
          <Hint>
            {t(FORMAT_NAMES[content.format])} ·{' '}
            {t('{count, plural, one {# card} other {# cards}}', { count: content.cards.length })} ·{' '}
            <Status tone={legal ? 'good' : 'bad'}>
              {legal
                ? t('Legal // of a deck')
                : t('{count, plural, one {# problem} other {# problems}}', { count: problems.length })}
            </Status>
          </Hint>
          <Hint>
            <KeptWhere deck={deck} />
          </Hint>
        </DeckLink>
        <Row className={styles.deckButtons}>
          <PlayButtons content={content} />
          <IconButton
            label={t('Copy {deck}', { deck: name })}
            onClick={() => saveNewDeck(renamed({ ...content, name }, t('(copy) // follows a deck’s name')))}
          >
            <Glyph name="copy" />
          </IconButton>
          <IconButton label={t('Delete {title}', { title: name })} onClick={remove}>
            <Glyph name="bin" />
          </IconButton>
        </Row>
      </Panel>
    </li>
  );
});

function Whereabouts({ decks }: { decks: SavedDeck[] }): ReactNode {
  const { account } = useAccount();
  const event = eventText(useTargetEvent());
  const { entries } = useObservable(storedShelf);
  const hidden = account === null && entries.some(({ owner }) => owner !== null);
  const loose = decks.filter(({ owner }) => owner === null).length;
  return (
    <>
      <Hint>
        {account
          ? t('Kept in this browser and with {player}’s account.', { player: account.name })
          : t('Kept in this browser.')}{' '}
        {HAS_SERVER && account !== undefined && !account?.username && (
          <>
            {richText(
              account
                ? '<link>Set a password</link> to have them on your other devices.'
                : '<link>Sign in</link> to have them on your other devices.',
              { link: (words) => <Link to="/account">{words}</Link> },
            )}{' '}
          </>
        )}
        {hidden && <>{t('An account’s decks are hidden while it is signed out.')} </>}
        {event && t('Checked for {event}.', { event })}
      </Hint>
      {account && loose > 0 && (
        <Note tone="warning" actions={<Button onClick={addDecksToAccount}>{t('Add to my account')}</Button>}>
          {t(
            'This browser has {count, plural, one {# deck} other {# decks}} in no account, which anyone who uses it can see.',
            { count: loose },
          )}
        </Note>
      )}
    </>
  );
}

export function DecksPage(): ReactNode {
  const navigate = useNavigate();
  const { decks, complete } = useSavedDecks();
  const create = async (content: DeckContent): Promise<void> => navigate(`/decks/${await saveNewDeck(content)}`);
  return (
    <Page title={t('My decks')}>
      <PageHeading title={t('My decks')}>
        <Button variant="primary" disabled={!decks} onClick={() => create(BLANK)}>
          {t('New deck')}
        </Button>
        {decks && <ImportDialog action={t('Open in the builder')} onImport={create} />}
      </PageHeading>
      <Whereabouts decks={decks ?? []} />
      <KeepingNotes decks={decks ?? []} />
      {complete && decks?.length === 0 && (
        <Empty>
          {t('No Mythos decks yet. Start a new one, paste or drop a list on this page, or change a ready-made deck.')}
        </Empty>
      )}
      <LazyList
        items={decks ?? []}
        kind={TILES}
        into={<Grid as="ul" tiles gap={3} align="stretch" aria-label={t('My decks')} />}
      >
        {(deck) => <SavedDeckTile deck={deck} />}
      </LazyList>
      <Section title={t('Ready-made decks')}>
        <Grid as="ul" tiles gap={3} align="stretch">
          {READY_MADE.map((deck) => (
            <li key={deck.id}>
              <Panel className={styles.deck}>
                <DeckLink
                  to={withDeckQuery('/decks/shared', { ...deck, format: 'constructed' })}
                  face={deck.face}
                  name={deck.name}
                >
                  <Hint>{t(deck.plan)}</Hint>
                </DeckLink>
              </Panel>
            </li>
          ))}
        </Grid>
      </Section>
    </Page>
  );
}
