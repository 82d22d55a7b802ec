import type { ReactNode } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { checkDeck } from '../../../../games/mythos/decks/check.ts';
import { countCopies, referenceOf, titleOf } from '../../../../games/mythos/decks/notation.ts';
import type { DeckContent } from '../../../../games/mythos/decks/saved.ts';
import { FORMAT_NAMES } from '../../../../games/mythos/wording/deck-problems.ts';
import { msg, t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { ProblemList } from '../deck-picker/problem-list.tsx';
import { linkedDeck, shownDeckName, withDeckQuery } from '../shelf/exchange.ts';
import { useLegality } from '../shelf/use-legality.ts';
import { BrokenLink } from './broken-link.tsx';
import styles from './sheet.module.css';
import { EventDialog, eventText, useTargetEvent } from './target-event.tsx';

const BLANKS = [msg('Player'), msg('Player ID'), msg('Event'), msg('Date')];
/** With more rows than this, one column would not fit a page. */
const ONE_COLUMN = 20;

/** In collection order, which is how a judge sorts a deck to check it. Each row is an official line. */
function Rows({ title, ids, columns }: { title: string; ids: CardId[]; columns: number }): ReactNode {
  return (
    <section>
      <h2>{title}</h2>
      <ul className={styles.rows} data-columns={columns} translate="no">
        {countCopies(ids.toSorted()).map(({ id, count }) => (
          <li key={id}>
            <b>{count}x</b> <span>{titleOf(cardById(id))}</span> <span>({referenceOf(cardById(id))})</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Sheet({ content }: { content: DeckContent }): ReactNode {
  const { region, date } = useTargetEvent();
  const { format, cards, missions } = content;
  const { legal, problems, warnings } = checkDeck(content, { format, region, date, legality: useLegality() });
  const event = eventText({ region, date });
  const columns = new Set(cards).size > ONE_COLUMN ? 2 : 1;
  return (
    <article className={styles.sheet}>
      <h1>{t('NARUTO Mythos TCG: deck registration')}</h1>
      <div className={styles.blanks}>
        {BLANKS.map((label) => (
          <label key={label.english}>
            {t(label)} <input maxLength={60} />
          </label>
        ))}
        <p>{richText('Deck name: <b>{name}</b>', { name: shownDeckName(content) })}</p>
        <p>{richText('Format: <b>{format}</b>', { format: t(FORMAT_NAMES[format]) })}</p>
      </div>
      <Rows title={t('Main deck: {count}', { count: cards.length })} ids={cards} columns={columns} />
      <Rows title={t('Missions: {count}', { count: missions.length })} ids={missions} columns={columns} />
      <section className={styles.check}>
        <p>
          {event
            ? richText(
                legal
                  ? '<b>No problem found</b> by Shinobi Table’s unofficial check for {event}.'
                  : '<b>NOT LEGAL</b> by Shinobi Table’s unofficial check for {event}.',
                { event },
              )
            : richText(
                legal
                  ? '<b>No problem found</b> by Shinobi Table’s unofficial check of the deck’s construction. Release dates and bans were not checked.'
                  : '<b>NOT LEGAL</b> by Shinobi Table’s unofficial check of the deck’s construction. Release dates and bans were not checked.',
              )}
        </p>
        <ProblemList problems={[...problems, ...warnings]} />
      </section>
      <div className={styles.signatures}>
        <p>{t('Player’s signature')}</p>
        <p>{t('Checked by')}</p>
        <p>{t('Round and table')}</p>
      </div>
    </article>
  );
}

export function SheetPage(): ReactNode {
  const navigate = useNavigate();
  const arrivedByLink = useLocation().key === 'default';
  const [query] = useSearchParams();
  const content = linkedDeck(query);
  if (Array.isArray(content)) return <BrokenLink faults={content} />;
  return (
    <Page title={t('{deck}, registration sheet', { deck: shownDeckName(content) })}>
      <Stack className={styles.frame}>
        <Row className={styles.controls}>
          <Button variant="primary" onClick={() => print()}>
            {t('Print // a verb')}
          </Button>
          <EventDialog />
          {arrivedByLink ? (
            <LinkButton to={withDeckQuery('/decks/shared', content)}>{t('Open the deck')}</LinkButton>
          ) : (
            <Button onClick={() => navigate(-1)}>{t('Back // to the page before')}</Button>
          )}
          <Hint>{t('Type in the blanks, or fill them in by hand.')}</Hint>
        </Row>
        <Sheet content={content} />
      </Stack>
    </Page>
  );
}
