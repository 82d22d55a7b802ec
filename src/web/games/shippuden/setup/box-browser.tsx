import { type ReactNode, useState } from 'react';
import { counted } from '../../../../core/phrase.ts';
import type { Box, Card } from '../../../../games/shippuden/cards/box.ts';
import { cardText } from '../../../../games/shippuden/wording/card-text.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Grid } from '../../../ui/kit/layout.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { SearchField } from '../../../ui/kit/text-field.tsx';
import { CardFace } from '../card/card-face.tsx';
import { provenanceText } from '../card/provenance-text.ts';
import styles from './setup.module.css';

const SHELVES = [
  { value: 'main', label: 'Deck' },
  { value: 'character', label: 'Characters' },
  { value: 'archenemy', label: 'Archenemies' },
  { value: 'stack', label: 'Basics' },
] as const;
type Shelf = (typeof SHELVES)[number]['value'];

function matches(card: Card, words: string[]): boolean {
  const text = [card.design.name, ...card.terms, cardText(card.design), provenanceText(card)].join(' ').toLowerCase();
  return words.every((word) => text.includes(word));
}

function Shelves({ box }: { box: Box }): ReactNode {
  const [shelf, setShelf] = useState<Shelf>('main');
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().match(/\S+/g);
  const onShelf = ({ design: { kind } }: Card): boolean => (kind === 'starter' ? 'stack' : kind) === shelf;
  const cards = box.cards
    .filter((card) => card.copies > 0 && (words ? matches(card, words) : onShelf(card)))
    .sort((one, other) => (one.design.level ?? 0) - (other.design.level ?? 0) || one.cost - other.cost);
  const pickShelf = (next: Shelf | undefined): void => {
    setSearch('');
    if (next) setShelf(next);
  };
  return (
    <div className={styles.browser}>
      <Grid gap={2} className={styles.filters}>
        <Segmented<Shelf | undefined>
          label="Kind of card"
          hideLabel
          options={SHELVES}
          value={words ? undefined : shelf}
          onChange={pickShelf}
        />
        <SearchField
          label="Search the box"
          placeholder="Search: Defense, Ally, published…"
          value={search}
          onText={setSearch}
        />
      </Grid>
      <Hint role="status">{cards.length === 0 ? 'No such card in this box.' : counted(cards.length, 'design')}</Hint>
      <ul className={styles.cards} aria-label="Cards">
        {cards.map((card) => (
          <li key={card.id}>
            <CardFace card={card} enlarged />
            <Hint>
              {card.copies > 1 && <b>{card.copies} copies · </b>}id: {card.id}
            </Hint>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function BoxBrowser({ box }: { box: Box }): ReactNode {
  return (
    <Dialog title="The cards in the box" wide trigger={<Button>Look through the cards</Button>}>
      <Shelves box={box} />
    </Dialog>
  );
}
