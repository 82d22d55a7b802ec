import { type ReactNode, useRef, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import { ClosingButton } from '../../ui/kit/dialog.tsx';
import { Select } from '../../ui/kit/select.tsx';
import { type CardKit, CardSearch } from './card-search.tsx';
import { cardIn, moved, type PiledCard } from './piles.ts';
import { CardDialog, TileButton, TileRow } from './tiles.tsx';

interface PlaceProps {
  label: string;
  count: number;
  place: number;
  onChange(place: number): void;
}

export function PlaceSelect({ label, count, place, onChange }: PlaceProps): ReactNode {
  const options = Array.from({ length: count }, (_, value) => ({
    value,
    label: t('{number} of {count}', { number: value + 1, count }),
  }));
  return count > 1 && <Select label={label} options={options} value={place} onChange={onChange} />;
}

interface PileProps<Item> {
  /** Such as `P1’s hand`. */
  label: string;
  kit: CardKit;
  cards: Item[];
  /** The item for a card that is added. */
  itemFor(card: string): Item;
  onChange(cards: Item[]): void;
  /** Its first card is its top. New cards go on top, in the order given. */
  stacked?: boolean;
  caption?(item: Item): string | undefined;
  /** More that can be changed about one card. */
  controls?(item: Item, change: (item: Item) => void): ReactNode;
}

/** Cards in order, each of which opens to be read, moved or removed. */
export function Pile<Item extends PiledCard>(props: PileProps<Item>): ReactNode {
  const { label, kit, cards, itemFor, onChange, stacked, caption, controls } = props;
  const added = useRef(0);
  const [opened, setOpened] = useState<number>();
  const item = opened === undefined ? undefined : cards[opened];
  if (opened !== undefined && item === undefined) setOpened(undefined);

  const add = (card: string): string => {
    onChange(cards.toSpliced(stacked ? added.current++ : cards.length, 0, itemFor(card)));
    return t('Added {card}, which makes {count, plural, one {# card} other {# cards}}.', {
      card: kit.name(card),
      count: cards.length + 1,
    });
  };
  const actions = (
    <>
      <Button
        disabled={cards.length === 0}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => onChange([])}
      >
        {t('Remove all')}
      </Button>
      <ClosingButton variant="primary">{t('Done')}</ClosingButton>
    </>
  );
  const size = stacked ? t('{count}, top first', { count: cards.length }) : String(cards.length);
  return (
    <TileRow label={label} aside={cards.length === 0 ? undefined : size} long={stacked}>
      <CardSearch
        title={label}
        trigger={<TileButton label={t('Add to {pile}', { pile: label })} />}
        {...{ kit, actions }}
        onOpen={() => {
          added.current = 0;
        }}
        onPick={add}
      />
      {[...cards.entries()].map(([place, piled]) => (
        <TileButton
          key={place}
          label={`${kit.name(cardIn(piled))}, ${kit.note(cardIn(piled))}`}
          caption={caption?.(piled)}
          onClick={() => setOpened(place)}
        >
          {kit.tile(cardIn(piled))}
        </TileButton>
      ))}
      {opened !== undefined && item !== undefined && (
        <CardDialog
          title={`${label}: ${kit.name(cardIn(item))}`}
          face={kit.face(cardIn(item))}
          onClose={() => setOpened(undefined)}
          onRemove={() => {
            onChange(cards.toSpliced(opened, 1));
            setOpened(undefined);
          }}
        >
          {controls?.(item, (changed) => onChange(cards.with(opened, changed)))}
          <PlaceSelect
            label={stacked ? t('Place from the top') : t('Place // in a pile')}
            count={cards.length}
            place={opened}
            onChange={(place) => {
              onChange(moved(cards, opened, place));
              setOpened(place);
            }}
          />
        </CardDialog>
      )}
    </TileRow>
  );
}
