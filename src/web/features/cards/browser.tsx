import { type ReactNode, useCallback } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { GameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { useAddressQuery } from '../../platform/site/use-address-query.ts';
import type { CardIndex } from '../../play/card-search/search.ts';
import { allClients, clientOf } from '../../play/client/registry.ts';
import { Button, LinkButton } from '../../ui/kit/button.tsx';
import { type ItemKind, LazyList } from '../../ui/kit/lazy-list.tsx';
import { PageHeading } from '../../ui/kit/panel.tsx';
import { Segmented } from '../../ui/kit/segmented.tsx';
import { Page } from '../../ui/page/page.tsx';
import styles from './cards.module.css';
import { Filters } from './filters.tsx';
import { useFound } from './use-found.ts';

export function cardsPath(game: GameId): string {
  return clientOf(game).cards.path;
}

export function cardPath(game: GameId, id: string): string {
  return `/cards/${game}/${encodeURIComponent(id)}`;
}

/** The history state of a card's page when the step before it is the list. */
const FROM_LIST = 'from-list';

interface BrowserProps<Card> {
  game: GameId;
  index: CardIndex<Card>;
  /** These three must keep their identity, or every card is drawn again at each keystroke. */
  kind: ItemKind<Card>;
  faceOf(card: Card): ReactNode;
  captionOf?(card: Card): ReactNode;
  hint?: string;
}

export function Browser<Card extends { id: string }>(props: BrowserProps<Card>): ReactNode {
  const { game, index, kind, faceOf, captionOf, hint } = props;
  const navigate = useNavigate();
  const [query, setQuery] = useAddressQuery();
  const found = useFound(index, query);
  const tile = useCallback(
    (card: Card): ReactNode => (
      <li>
        <Link to={cardPath(game, card.id)} state={FROM_LIST} className={styles.link} aria-label={kind.nameOf(card)}>
          <div className={styles.face}>{faceOf(card)}</div>
        </Link>
        {captionOf?.(card)}
      </li>
    ),
    [game, kind, faceOf, captionOf],
  );
  return (
    <Page title={t('Cards')}>
      <PageHeading title={t('Cards')}>
        <Segmented
          label={t('Game')}
          hideLabel
          options={allClients().map(({ id, title }) => ({ value: id, label: title }))}
          value={game}
          onChange={(next) => navigate(cardsPath(next))}
        />
      </PageHeading>
      <Filters index={index} query={query} onChange={setQuery} found={found.length} hint={hint} />
      <LazyList items={found} kind={kind} into={<ul className={styles.grid} aria-label={t('Cards')} />}>
        {tile}
      </LazyList>
    </Page>
  );
}

export function CardPage({ game, title, children }: { game: GameId; title: string; children: ReactNode }): ReactNode {
  const navigate = useNavigate();
  const { state } = useLocation();
  return (
    <Page title={title}>
      <PageHeading title={title}>
        {state === FROM_LIST ? (
          <Button onClick={() => navigate(-1)}>{t('Back to the cards')}</Button>
        ) : (
          <LinkButton to={cardsPath(game)}>{t('All cards')}</LinkButton>
        )}
      </PageHeading>
      {children}
    </Page>
  );
}
