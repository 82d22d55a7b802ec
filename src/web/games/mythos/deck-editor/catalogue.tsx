import { type MouseEvent, memo, type ReactNode, type Ref, useId, useImperativeHandle, useMemo, useState } from 'react';
import type { Card, CardId } from '../../../../games/mythos/cards/card.ts';
import { CARDS, cardById } from '../../../../games/mythos/cards/catalogue.ts';
import type { DeckProblem } from '../../../../games/mythos/decks/check.ts';
import { copiesOf } from '../../../../games/mythos/decks/construction.ts';
import { titleOf } from '../../../../games/mythos/decks/notation.ts';
import { t } from '../../../../words/messages.ts';
import { cardTiles } from '../../../features/cards/card-tiles.ts';
import cards from '../../../features/cards/cards.module.css';
import { Filters } from '../../../features/cards/filters.tsx';
import { useFound } from '../../../features/cards/use-found.ts';
import { indexOf, SORT } from '../../../play/card-search/search.ts';
import { Skippable } from '../../../ui/keyboard/skip.tsx';
import { IconButton } from '../../../ui/kit/button.tsx';
import { Glyph } from '../../../ui/kit/glyph.tsx';
import { LazyList } from '../../../ui/kit/lazy-list.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { CardFace } from '../card/card-face.tsx';
import { mythosSubject } from '../card/search-subject.ts';
import { dragsFrom } from './dragging.ts';
import styles from './editor.module.css';
import { type Cards, copiesIn } from './edits.ts';
import type { Handling } from './handling.ts';

const TILES = cardTiles<Card>(titleOf, 300);

interface TileProps {
  card: Card;
  count: number;
  /** In the pool, if there is one. */
  left: number | undefined;
  /** The rule that this card breaks. */
  broken: string | undefined;
  handling: Handling;
}

const Tile = memo(({ card, count, left, broken, handling }: TileProps): ReactNode => {
  const adder = useId();
  const title = titleOf(card);
  const pick = (event: MouseEvent): void => {
    // The label would focus its button, which scrolls another card under the finger.
    event.preventDefault();
    handling.add(card.id);
  };
  return (
    <li {...REPEATABLE} className={styles.tile} data-spent={left === 0}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the button that this labels */}
      <label htmlFor={adder} className={cards.link} onClick={pick} {...dragsFrom('catalogue', card.id)}>
        <div className={cards.face}>
          <CardFace card={card.id} />
        </div>
        <span className={styles.badges}>
          {count > 0 && (
            <b data-broken={broken !== undefined}>
              {left ? t('{count} of {total} in deck', { count, total: count + left }) : t('{count} in deck', { count })}
              {broken && ` · ${t('breaks {rule}', { rule: broken })}`}
            </b>
          )}
          {count === 0 && left !== undefined && <b data-left>{t('{count} unused', { count: left })}</b>}
        </span>
      </label>
      <div className={styles.steps}>
        <IconButton
          id={adder}
          label={t('Add {card}', { card: title })}
          variant="plain"
          aria-disabled={left === 0}
          onClick={() => handling.add(card.id)}
        >
          <Glyph name="plus" />
        </IconButton>
        <IconButton
          label={t('Remove {card}', { card: title })}
          variant="plain"
          disabled={count === 0}
          onClick={() => handling.remove(card.id)}
        >
          <Glyph name="minus" />
        </IconButton>
        <IconButton label={t('Look at {card}', { card: title })} onClick={() => handling.look(card.id)}>
          <Glyph name="look" />
        </IconButton>
      </div>
    </li>
  );
});

interface CatalogueProps {
  deck: Cards;
  pool: readonly CardId[] | undefined;
  problems: DeckProblem[];
  handling: Handling;
  /** Given the way to set the search from outside. */
  ref: Ref<(query: URLSearchParams) => void>;
}

export function Catalogue({ deck, pool, problems, handling, ref }: CatalogueProps): ReactNode {
  // A pool starts sorted by cost, and the whole catalogue by number.
  const [query, setQuery] = useState(() => new URLSearchParams(pool ? { [SORT]: 'cost' } : {}));
  useImperativeHandle(ref, () => setQuery, []);
  const index = useMemo(() => indexOf(pool ? [...new Set(pool)].sort().map(cardById) : CARDS, mythosSubject()), [pool]);
  const found = useFound(index, query);
  return (
    <>
      <Filters
        index={index}
        query={query}
        onChange={setQuery}
        found={found.length}
        hint={t('Pick a card to add it.')}
      />
      <Skippable toEnd={t('Skip to the end of the cards')} toStart={t('Back to the start of the cards')}>
        <LazyList
          items={found}
          kind={TILES}
          into={<ul className={cards.grid} aria-label={t(pool ? 'Your pool' : 'All cards')} />}
        >
          {(card) => {
            const count = copiesIn(deck, card.id);
            const left = pool && Math.max(0, copiesOf(card.id, pool) - count);
            const broken = problems.find((problem) => problem.card === card.id)?.rule;
            return <Tile card={card} count={count} left={left} broken={broken} handling={handling} />;
          }}
        </LazyList>
      </Skippable>
    </>
  );
}
