import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { GameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { useAddressQuery } from '../../platform/site/use-address-query.ts';
import { type CardIndex, search } from '../../play/card-search/search.ts';
import { allClients, clientOf } from '../../play/client/registry.ts';
import { Button, LinkButton } from '../../ui/kit/button.tsx';
import { PageHeading } from '../../ui/kit/panel.tsx';
import { Segmented } from '../../ui/kit/segmented.tsx';
import { Page } from '../../ui/page/page.tsx';
import styles from './cards.module.css';
import { Filters } from './filters.tsx';
import { WhenNear } from './when-near.tsx';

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
  nameOf(card: Card): string;
  faceOf(card: Card): ReactNode;
  captionOf?(card: Card): ReactNode;
  hint?: string;
}

export function Browser<Card extends { id: string }>(props: BrowserProps<Card>): ReactNode {
  const { game, index, nameOf, faceOf, captionOf, hint } = props;
  const navigate = useNavigate();
  const [query, setQuery] = useAddressQuery();
  const settled = useDeferredValue(query);
  const found = useMemo(() => search(index, settled), [index, settled]);
  const tiles = useMemo(() => {
    const tile = (card: Card): ReactNode => (
      <li key={card.id}>
        <Link to={cardPath(game, card.id)} state={FROM_LIST} className={styles.link} aria-label={nameOf(card)}>
          <WhenNear>{faceOf(card)}</WhenNear>
        </Link>
        {captionOf?.(card)}
      </li>
    );
    return new Map(index.rows.map(({ card }) => [card, tile(card)]));
  }, [game, index, nameOf, faceOf, captionOf]);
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
      <ul className={styles.grid} aria-label={t('Cards')}>
        {found.map((card) => tiles.get(card))}
      </ul>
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
