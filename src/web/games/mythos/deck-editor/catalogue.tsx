import { type MouseEvent, memo, type ReactNode, useDeferredValue, useId, useMemo, useState } from 'react';
import type { Card, CardId } from '../../../../games/mythos/cards/card.ts';
import { CARDS, cardById } from '../../../../games/mythos/cards/catalogue.ts';
import type { DeckProblem } from '../../../../games/mythos/decks/check.ts';
import { copiesOf } from '../../../../games/mythos/decks/construction.ts';
import { titleOf } from '../../../../games/mythos/decks/notation.ts';
import { t } from '../../../../words/messages.ts';
import cards from '../../../features/cards/cards.module.css';
import { Filters } from '../../../features/cards/filters.tsx';
import { ListEnd, WhenNear } from '../../../features/cards/when-near.tsx';
import { indexOf, SORT, search } from '../../../play/card-search/search.ts';
import { Skippable } from '../../../ui/keyboard/skip.tsx';
import { IconButton } from '../../../ui/kit/button.tsx';
import { Glyph } from '../../../ui/kit/glyph.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { CardFace } from '../card/card-face.tsx';
import { mythosSubject } from '../card/search-subject.ts';
import { dragsFrom } from './dragging.ts';
import styles from './editor.module.css';
import { type Cards, copiesIn } from './edits.ts';
import type { Handling } from './handling.ts';

/** Tiles are added as the list scrolls, since their buttons are slow to render even without a face. */
const BATCH = 24;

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
        <WhenNear>
          <CardFace card={card.id} />
        </WhenNear>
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
  query: URLSearchParams;
  onQuery(query: URLSearchParams): void;
  handling: Handling;
}

/** A pool starts sorted by cost, and the whole catalogue by number. */
export function useCatalogueQuery(pooled: boolean): [URLSearchParams, (query: URLSearchParams) => void] {
  return useState(() => new URLSearchParams(pooled ? { [SORT]: 'cost' } : {}));
}

export function Catalogue({ deck, pool, problems, query, onQuery, handling }: CatalogueProps): ReactNode {
  const index = useMemo(() => indexOf(pool ? [...new Set(pool)].sort().map(cardById) : CARDS, mythosSubject()), [pool]);
  const settled = useDeferredValue(query);
  const found = useMemo(() => search(index, settled), [index, settled]);
  const [grown, setGrown] = useState({ found, shown: BATCH });
  const shown = pool ? Infinity : grown.found === found ? grown.shown : BATCH;
  return (
    <>
      <Filters index={index} query={query} onChange={onQuery} found={found.length} hint={t('Pick a card to add it.')} />
      <Skippable toEnd={t('Skip to the end of the cards')} toStart={t('Back to the start of the cards')}>
        <ul className={cards.grid} aria-label={t(pool ? 'Your pool' : 'All cards')}>
          {found.slice(0, shown).map((card) => {
            const count = copiesIn(deck, card.id);
            const left = pool && Math.max(0, copiesOf(card.id, pool) - count);
            const broken = problems.find((problem) => problem.card === card.id)?.rule;
            return <Tile key={card.id} card={card} count={count} left={left} broken={broken} handling={handling} />;
          })}
        </ul>
      </Skippable>
      {shown < found.length && <ListEnd key={shown} onNear={() => setGrown({ found, shown: shown + BATCH })} />}
    </>
  );
}
