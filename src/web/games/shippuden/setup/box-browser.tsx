import { type ReactNode, useMemo, useState } from 'react';
import type { Box, Card } from '../../../../games/shippuden/cards/box.ts';
import { t } from '../../../../words/messages.ts';
import { cardTiles } from '../../../features/cards/card-tiles.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { finderOf } from '../../../play/card-search/finder.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Grid } from '../../../ui/kit/layout.tsx';
import { LazyList } from '../../../ui/kit/lazy-list.tsx';
import type { Option } from '../../../ui/kit/segmented.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { SearchField } from '../../../ui/kit/text-field.tsx';
import { CardFace } from '../card/card-face.tsx';
import { nameOf, shippudenSubject } from '../card/search-subject.ts';
import styles from './setup.module.css';

const TILES = cardTiles(nameOf, 380);

function shelfOptions(): Option<Shelf>[] {
  return [
    { value: 'main', label: t('Deck') },
    { value: 'character', label: t('Characters') },
    { value: 'archenemy', label: t('Archenemies') },
    { value: 'stack', label: t('Basics') },
  ];
}

type Shelf = 'main' | 'character' | 'archenemy' | 'stack';

function Shelves({ box }: { box: Box }): ReactNode {
  const [shelf, setShelf] = useState<Shelf>('main');
  const [words, setWords] = useState('');
  const find = useMemo(() => finderOf(box.cards, shippudenSubject()), [box]);
  const found = words.trim() ? find(words) : undefined;
  const onShelf = ({ design: { kind } }: Card): boolean => (kind === 'starter' ? 'stack' : kind) === shelf;
  const cards = box.cards
    .filter((card) => card.copies > 0 && (found?.includes(card.id) ?? onShelf(card)))
    .sort((one, other) => (one.design.level ?? 0) - (other.design.level ?? 0) || one.cost - other.cost);
  const pickShelf = (next: Shelf | undefined): void => {
    setWords('');
    if (next) setShelf(next);
  };
  return (
    <div className={styles.browser}>
      <Grid gap={2} className={styles.filters}>
        <Segmented<Shelf | undefined>
          label={t('Kind of card')}
          hideLabel
          options={shelfOptions()}
          value={found ? undefined : shelf}
          onChange={pickShelf}
        />
        <SearchField
          label={t('Search the box')}
          placeholder={t('Search: Defense, Ally, published…')}
          value={words}
          onText={setWords}
        />
      </Grid>
      <Hint role="status">
        {cards.length === 0
          ? t('No such card in this box.')
          : t('{count, plural, one {# design} other {# designs}}', { count: cards.length })}
      </Hint>
      <LazyList items={cards} kind={TILES} into={<ul className={styles.cards} aria-label={t('Cards')} />}>
        {(card) => (
          <li>
            <CardFace card={card} enlarged />
            <Hint>
              {card.copies > 1 && (
                <b>{t('{count, plural, one {# copy} other {# copies}}', { count: card.copies })} · </b>
              )}
              {richText('id: {id}', { id: <span translate="no">{card.id}</span> })}
            </Hint>
          </li>
        )}
      </LazyList>
    </div>
  );
}

export function BoxBrowser({ box }: { box: Box }): ReactNode {
  return (
    <Dialog title={t('The cards in the box')} wide trigger={<Button>{t('Look through the cards')}</Button>}>
      <Shelves box={box} />
    </Dialog>
  );
}
