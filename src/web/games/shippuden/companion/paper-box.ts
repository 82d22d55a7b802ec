// The printed box, as far as we or its owner know it. None of our stand-ins is in it.

import { boxOf, type Card } from '../../../../games/shippuden/cards/box.ts';
import type { CardDesign, Pack } from '../../../../games/shippuden/cards/card.ts';
import { builtInOf, unvouched } from '../../../../games/shippuden/packs/provenance.ts';
import { levelsFor } from '../../../../games/shippuden/public/constants.ts';
import { t } from '../../../../words/messages.ts';

export const LEVELS = [1, 2, 3, 4];
const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th'];

/** S11.1: the largest stack uses every Archenemy. */
export function printedAt(level: number): number {
  return levelsFor(12).filter((each) => each === level).length;
}

export function realCards(pack: Pack | undefined): Card[] {
  return boxOf({ packs: pack ? [pack] : [] }).cards.filter((card) => builtInOf(card)?.provenance !== 'stand-in');
}

export function archenemiesOf(cards: Card[], level: number): Card[] {
  return cards.filter(({ kind, design }) => kind === 'archenemy' && design.level === level);
}

/** What a deal stores for an Archenemy whose name is not known. */
function storedName(at: number, level: number): string {
  return `${ORDINALS[at]} of the ${printedAt(level)}, alphabetically`;
}

export function archenemyName({ name, level = 1 }: CardDesign): string {
  const place = ORDINALS.findIndex((_, at) => storedName(at, level) === name) + 1;
  if (place === 0) return name;
  return t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of the {count}, alphabetically', {
    place,
    count: printedAt(level),
  });
}

/** What the engine deals from. Where a Level's names are not all known, its cards go by their alphabetical order. */
export function dealingPack(pack: Pack | undefined): Pack {
  const cards = realCards(pack);
  const archenemies = LEVELS.flatMap((level): CardDesign[] => {
    const known = archenemiesOf(cards, level).map(({ design }) => design);
    const named = known.length >= printedAt(level);
    return (named ? known : ORDINALS.slice(0, printedAt(level))).map((_, at) => ({
      id: known[at]?.id ?? `level-${level}-card-${at}`,
      name: (named && known[at]?.name) || storedName(at, level),
      kind: 'archenemy',
      level,
      cost: 0,
    }));
  });
  const characters = cards.filter(({ kind }) => kind === 'character').map(({ design }) => unvouched(design));
  return { format: 1, name: 'Paper', dropStandIns: true, cards: [...characters, ...archenemies] };
}
