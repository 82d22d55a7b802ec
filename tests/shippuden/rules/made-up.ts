// Cards with fixed figures, so that the rules tests do not move when a stand-in is tuned.
import {
  attack,
  chakra,
  choose,
  defense,
  discard,
  draw,
  forChakra,
  gainWeakness,
  is,
  power,
} from '../../../src/games/shippuden/cards/builders.ts';
import type { CardDesign, Pack } from '../../../src/games/shippuden/cards/card.ts';
import type { CardType, Step } from '../../../src/games/shippuden/effects/vocabulary.ts';
import { type Layout, scenario, times } from '../scenario.ts';

/** Unless given, it costs 3, is worth 1 VP and has four copies. */
function main(id: string, type: CardType, fields: Partial<CardDesign>): CardDesign {
  return { id, name: id, kind: 'main', type, cost: 3, vp: 1, copies: 4, ...fields };
}

/** Naruto has no Technique point, so these stay out of the way. */
const does = (id: string, ...play: Step[]) => main(id, 'Technique', { play });

function archenemy(id: string, level: number, cost: number, groupAttack?: Step[]): CardDesign {
  return { id, name: id, kind: 'archenemy', level, cost, vp: 5, play: [power(3)], ...(groupAttack && { groupAttack }) };
}

const MAIN_DECK = [
  main('filler', 'Equipment', { cost: 2, copies: 10, play: [power(1)] }),
  main('friend', 'Ally', { play: [power(2)] }),
  main('thug', 'Enemy', { cost: 4, play: [power(2)] }),
  main('prize', 'Equipment', { cost: 8, vp: 4, play: [power(4)] }),
  main('relic', 'Equipment', { cost: 9, vp: 3, play: [power(5)] }),
  main('collector', 'Ally', { vp: { per: 'owned', of: is('Ally') }, play: [power(1)] }),
  main('survey', 'Equipment', { vp: { per: 'typesOwned' }, play: [power({ per: 'typesPlayed' })] }),

  main('adept', 'Ally', { play: [power(1)], abilities: forChakra(1, power(2)) }),
  main('dynamo', 'Technique', { play: [power(1)], abilities: [{ cost: 1, steps: [power(1)], repeatable: true }] }),
  main('library', 'Location', { ongoing: { steps: [draw(1)] } }),
  main('arena', 'Location', {
    ongoing: { requires: { count: 'played', of: is('Location'), atLeast: 1 }, steps: [power(2)] },
  }),
  main('fort', 'Location', { positiveAttack: true, play: [power(2)], ongoing: { steps: [power(1)] } }),
  main('shield', 'Equipment', { play: [power(2), chakra(1)], defense: defense(draw(2)) }),
  main('ward', 'Ally', { play: [power(1)], defense: { keep: true, steps: [] } }),
  main('gambit', 'Enemy', {
    positiveAttack: true,
    play: [power(4), draw(1)],
    abilities: forChakra(1, power(1)),
    endOfTurn: [{ do: 'gain', from: 'kick' }],
  }),
  main('late-kick', 'Technique', { play: [power(1)], endOfTurn: [{ do: 'gain', from: 'kick' }] }),
  main('late-sign', 'Technique', { play: [power(1)], endOfTurn: [{ do: 'gain', from: 'handSign' }] }),

  does('scholar', draw(2)),
  does('sifter', draw(1), discard(1)),
  does('bargain', { do: 'discard', amount: 2, optional: true, ifDone: [power(5)] }, power(1)),
  does('miller', { do: 'discard', from: 'deck' }),
  does('peek', { do: 'reveal', of: is('Starter'), steps: [power(1)], otherwise: [power(3)] }),
  does('salvage', { do: 'recover' }),
  does('burner', { do: 'destroy', from: ['hand', 'discard', 'locations'], optional: true }),
  does('wrecker', { do: 'destroy', from: ['lineUp'] }),
  does('recruit', { do: 'gain', from: 'lineUp', of: { maxCost: 3 }, to: 'hand' }),
  does('looter', { do: 'gain', from: 'lineUp', to: 'deck' }),
  does('lucky-dip', { do: 'gain', from: 'mainDeck' }),
  does('assassin', { do: 'gain', from: 'archenemy' }),
  does('coupon', { do: 'discount', amount: 2 }),
  does('gauge', power({ per: 'level' })),
  does('doubler', { do: 'doubleChakra' }),
  does('slump', { do: 'faceDown' }),
  does('dilemma', choose([power(2)], [draw(1)])),
  does('curse', attack(gainWeakness)),
  does('blindfold', attack({ do: 'faceDown', until: 'turnEnd' })),
  does('disarm', attack({ do: 'discard', of: is('Equipment') })),
  does('pickpocket', attack({ do: 'discard', random: true })),
  does('oddity', { do: 'manual', text: 'Do as the printed card says.' }),
  does('odd-curse', attack({ do: 'manual', text: 'Suffer as the printed card says.' })),
];

export const MADE_UP: Pack = {
  format: 1,
  name: 'Made up',
  cards: [
    ...MAIN_DECK,
    archenemy('orochimaru', 1, 8),
    archenemy('hexer', 2, 9, [gainWeakness]),
    archenemy('bully', 2, 9, [discard(1)]),
    archenemy('tobi', 4, 13, [gainWeakness]),
    {
      id: 'wanderer',
      name: 'Wanderer',
      kind: 'character',
      points: ['Location', 'Technique', 'Equipment', 'Ally'],
      abilities: forChakra(3, power(2)),
    },
    // From another game, so without Chakra Points.
    { id: 'visitor', name: 'Visitor', kind: 'character', ongoing: { steps: [power(1)] } },
  ],
};

/** You are Naruto, unless given. The Line-Up and the main deck are fillers, and the next Archenemy is the hexer. */
export function table({ lineUp = [], ...layout }: Layout = {}) {
  return scenario({
    packs: [MADE_UP],
    lineUp: [...lineUp, ...times(5 - lineUp.length, 'filler')],
    mainDeck: times(3, 'filler'),
    faceDownArchenemies: ['hexer', 'tobi'],
    ...layout,
  });
}

export const sorted = (cards: readonly string[]) => cards.toSorted();
