import type { Step } from '../effects/vocabulary.ts';
import { attack, chakra, choose, discard, draw, forChakra, gainWeakness, is, mayDestroy, power } from './builders.ts';
import type { CardDesign } from './card.ts';

const faceDown: Step = { do: 'faceDown', until: 'turnEnd' };

function archenemy({ id, name, ...rest }: Omit<CardDesign, 'kind'>): CardDesign {
  return { id, name, kind: 'archenemy', provenance: rest.known ? 'partial' : 'stand-in', type: 'Enemy', ...rest };
}

export const ARCHENEMIES: CardDesign[] = [
  archenemy({
    id: 'orochimaru',
    name: 'Orochimaru',
    known: 'name, Level, and that he has no Group Attack',
    level: 1,
    cost: 8,
    vp: 4,
    play: [power(3)],
    abilities: forChakra(2, mayDestroy(1, 'hand', 'discard')),
  }),
  archenemy({
    id: 'sasori',
    name: 'Sasori',
    level: 2,
    cost: 9,
    vp: 5,
    play: [power(3), { do: 'recover', of: is('Equipment'), optional: true }],
    groupAttack: [gainWeakness],
  }),
  archenemy({
    id: 'deidara',
    name: 'Deidara',
    level: 2,
    cost: 9,
    vp: 5,
    play: [power(3), mayDestroy(2, 'hand')],
    groupAttack: [{ do: 'reveal', of: { minCost: 1, maxCost: 7 }, steps: [{ do: 'destroy', from: ['deck'] }] }],
  }),
  archenemy({
    id: 'hidan',
    name: 'Hidan',
    level: 2,
    cost: 9,
    vp: 5,
    play: [power(3), attack(discard(1))],
    groupAttack: [{ do: 'discard', random: true }],
  }),
  archenemy({
    id: 'kakuzu',
    name: 'Kakuzu',
    level: 2,
    cost: 10,
    vp: 5,
    play: [power({ per: 'typesPlayed', plus: 2 })],
    groupAttack: [choose([{ do: 'discard', amount: 2 }], [{ do: 'gain', from: 'weakness', to: 'deck' }])],
  }),
  archenemy({
    id: 'kisame',
    name: 'Kisame',
    level: 2,
    cost: 10,
    vp: 5,
    play: [power(4), chakra(2)],
    groupAttack: [faceDown],
  }),
  archenemy({
    id: 'nagato',
    name: 'Nagato',
    provenance: 'published',
    level: 3,
    cost: 11,
    vp: 6,
    play: [{ do: 'discardDeck' }, { do: 'recover', of: { maxCost: 8 } }],
    groupAttack: [discard({ per: 'handAndDiscard', of: is('Archenemy'), plus: 1 })],
  }),
  archenemy({
    id: 'itachi',
    name: 'Itachi',
    level: 3,
    cost: 12,
    vp: 6,
    play: [draw(3)],
    groupAttack: [{ do: 'discard', of: { minCost: 4 } }, faceDown],
  }),
  archenemy({
    id: 'sasuke',
    name: 'Sasuke',
    level: 3,
    cost: 12,
    vp: 6,
    play: [power(5)],
    abilities: forChakra(2, attack(gainWeakness)),
    groupAttack: [{ do: 'discard', of: is('Ally'), amount: 2 }],
  }),
  archenemy({
    id: 'kabuto',
    name: 'Kabuto',
    level: 3,
    cost: 11,
    vp: 6,
    play: [power(2), { do: 'recover', of: { is: ['Ally', 'Enemy'], maxCost: 7 }, optional: true }],
    groupAttack: [
      { do: 'gain', from: 'weakness', to: 'hand' },
      { do: 'discard', of: is('Technique', 'Equipment') },
    ],
  }),
  archenemy({
    id: 'konan',
    name: 'Konan',
    level: 3,
    cost: 11,
    vp: 6,
    play: [power(2), draw(2)],
    groupAttack: [{ do: 'discard', from: 'locations' }, discard(1)],
  }),
  archenemy({
    id: 'tobi',
    name: 'Tobi',
    known: 'name, Level, and that he has a Group Attack',
    level: 4,
    cost: 13,
    vp: 7,
    play: [power(4), draw(2)],
    groupAttack: [{ do: 'gain', from: 'weakness', amount: 2 }, faceDown],
  }),
];
