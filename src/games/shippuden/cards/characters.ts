import type { CardType, Step } from '../effects/vocabulary.ts';
import { discard, draw, forChakra, is, mayDestroy, power } from './builders.ts';
import type { CardDesign } from './card.ts';

/** The printed Character's points and ability are not known, so these are ours. */
function namedOnly(id: string, name: string, points: CardType[], ...steps: Step[]): CardDesign {
  return {
    id,
    name,
    kind: 'character',
    provenance: 'partial',
    known: 'name only',
    points,
    abilities: forChakra(3, ...steps),
  };
}

export const CHARACTERS: CardDesign[] = [
  {
    id: 'character-naruto',
    name: 'Naruto',
    kind: 'character',
    provenance: 'published',
    points: ['Enemy', 'Enemy', 'Ally', 'Starter'],
    abilities: forChakra(3, { do: 'discount', amount: 3, of: is('Archenemy') }),
  },
  {
    id: 'character-jiraiya',
    name: 'Jiraiya',
    kind: 'character',
    provenance: 'partial',
    known: "name; points and ability from one player's review",
    points: ['Technique', 'Technique', 'Enemy', 'Equipment'],
    abilities: forChakra(3, { do: 'gain', from: 'mainDeck' }),
  },
  namedOnly('character-kakashi', 'Kakashi', ['Technique', 'Ally', 'Enemy', 'Equipment'], {
    do: 'recover',
    of: { maxCost: 3 },
  }),
  namedOnly('character-sakura', 'Sakura', ['Ally', 'Ally', 'Technique', 'Equipment'], mayDestroy(1, 'hand', 'discard')),
  namedOnly('character-hinata', 'Hinata', ['Ally', 'Ally', 'Technique', 'Technique'], draw(2), discard(1)),
  namedOnly('character-shikamaru', 'Shikamaru', ['Equipment', 'Equipment', 'Ally', 'Technique'], {
    do: 'gain',
    from: 'lineUp',
    of: { maxCost: 4 },
    to: 'deck',
  }),
  namedOnly('character-killer-bee', 'Killer Bee', ['Equipment', 'Equipment', 'Enemy', 'Technique'], power(3)),
  {
    ...namedOnly('character-minato', 'Minato', ['Technique', 'Technique', 'Equipment', 'Location'], draw(2)),
    promo: true,
  },
  {
    ...namedOnly('character-mecha-naruto', 'Mecha-Naruto', ['Equipment', 'Equipment', 'Enemy', 'Starter'], {
      do: 'recover',
      of: is('Equipment'),
    }),
    promo: true,
  },
];
