import { type BoxHolder, boxOf, type Card, cardOf } from '../../../../games/shippuden/cards/box.ts';
import { typeName } from '../../../../games/shippuden/wording/lexicon.ts';
import { t } from '../../../../words/messages.ts';
import type { CardKit } from '../../../features/sandbox/card-search.tsx';
import { finderOf } from '../../../play/card-search/finder.ts';
import type { Subject } from '../../../play/card-search/search.ts';
import { CardFace } from '../card/card-face.tsx';
import { lookOf } from '../card/look.ts';
import { shippudenSubject } from '../card/search-subject.ts';
import { Tile } from '../table/tile.tsx';

/** The cards that can lie in each kind of place. */
export type Kits = Record<'owned' | 'main' | 'locations' | 'archenemies' | 'characters' | 'partners', CardKit>;

function subject(): Subject<Card> {
  return {
    ...shippudenSubject(),
    titleOf: ({ id, design }) => `${design.name} ${id}`,

    // So that "kick" finds Kick before any card that only has the word in its name.
    sortings: [
      { key: 'cost', label: t('Cost'), compare: (one, other) => one.cost - other.cost || one.index - other.index },
    ],
  };
}

function noteOn(card: Card): string {
  if (card.kind === 'character') return card.points.map(typeName).join(', ') || t('Character from another game');
  const kind =
    card.kind === 'archenemy'
      ? t('Level {level} Archenemy', { level: card.design.level ?? 1 })
      : typeName(lookOf(card));
  return [kind, t('cost {cost}', { cost: card.cost })].join(' · ');
}

export function kitsOf(holder: BoxHolder): Kits {
  const card = (id: string): Card => cardOf(holder, id);
  const kitOf = (fits: (card: Card) => boolean): CardKit => ({
    find: finderOf(
      boxOf(holder).cards.filter((each) => each.copies > 0 && fits(each)),
      subject(),
    ),
    name: (id) => card(id).design.name,
    note: (id) => noteOn(card(id)),
    tile: (id) => <Tile card={card(id)} />,
    face: (id) => <CardFace card={card(id)} />,
  });
  return {
    owned: kitOf(({ kind }) => kind !== 'character'),
    main: kitOf(({ kind }) => kind === 'main'),
    locations: kitOf(({ type }) => type === 'Location'),
    archenemies: kitOf(({ kind }) => kind === 'archenemy'),
    characters: kitOf(({ kind }) => kind === 'character'),
    partners: kitOf(({ points }) => points.length > 0),
  };
}
