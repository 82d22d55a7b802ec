// The parts of cards that ask nothing: they give Power and Chakra, draw, or defend.
import { expect } from 'vitest';
import { cardTest, defended, paid, played } from './card-test.ts';

type Yield = [power: number, chakra: number, drawn: number];

const yieldOf = (game): Yield => [game.power, game.chakra, game.you.hand.length];

function gives(id: string, expected: Yield) {
  cardTest(id, 'play', `Power, Chakra and cards come to ${expected}`, (lay) => {
    expect(yieldOf(played(lay, id))).toEqual(expected);
  });
}

function buys(id: string, price: number, expected: Yield) {
  cardTest(id, 'abilities', `after ${price} Chakra, Power, Chakra and cards come to ${expected}`, (lay) => {
    const game = paid(lay, id, price);
    expect(yieldOf(game)).toEqual(expected);
    expect(game.you.refusal({ kind: 'ability', card: id, ability: 0 })).toEqual({ code: 'alreadyUsed' });
  });
}

function defendsAndDraws(id: string, drawn: number) {
  cardTest(id, 'defense', `it is discarded, avoids the Attack and draws ${drawn}`, (lay) => {
    const { foe } = defended(lay, id);
    expect([foe.hand.length, foe.discard]).toEqual([1 + drawn, [id]]);
  });
}

gives('punch', [1, 0, 0]);
gives('kick', [2, 0, 0]);
gives('konohamaru', [1, 0, 0]);
gives('iruka', [1, 1, 0]);
gives('shizune', [0, 0, 1]);
gives('kiba', [2, 0, 0]);
gives('neji', [2, 0, 0]);
gives('gaara', [3, 0, 0]);
gives('yamato', [3, 0, 0]);
gives('might-guy', [3, 0, 0]);
gives('raikage', [5, 0, 0]);
gives('hashirama', [3, 1, 2]);
gives('karin', [0, 1, 1]);
gives('jugo', [3, 0, 0]);
gives('haku', [2, 0, 0]);
gives('jigokudo', [2, 0, 0]);
gives('chikushodo', [1, 0, 1]);
gives('kimimaro', [3, 0, 0]);
gives('kinkaku-and-ginkaku', [4, 0, 0]);
gives('kunai', [2, 0, 0]);
gives('smoke-bomb', [0, 0, 1]);
gives('food-pills', [0, 1, 1]);
gives('chakra-blades', [2, 0, 0]);
gives('summoning-scroll', [0, 0, 2]);
gives('giant-fan', [3, 0, 0]);
gives('forehead-protector', [2, 0, 0]);
gives('substitution', [2, 0, 0]);
gives('shadow-clone', [1, 0, 1]);
gives('chidori', [3, 0, 0]);
gives('rasengan', [5, 0, 0]);
gives('rasenshuriken', [7, 0, 0]);
gives('orochimaru', [3, 0, 0]);
gives('kisame', [4, 2, 0]);
gives('itachi', [0, 0, 3]);
gives('sasuke', [5, 0, 0]);
gives('konan', [2, 0, 2]);
gives('tobi', [4, 0, 2]);

buys('konohamaru', 1, [2, 0, 0]);
buys('kiba', 2, [2, 0, 1]);
buys('choji', 2, [2, 0, 0]);
buys('tsunade', 2, [4, 0, 1]);
buys('sound-ninja', 2, [2, 0, 0]);
buys('jugo', 2, [5, 0, 0]);
buys('haku', 2, [2, 0, 1]);
buys('food-pills', 2, [2, 1, 1]);
buys('shadow-clone', 2, [1, 0, 2]);
buys('chidori', 2, [6, 0, 0]);
buys('rasengan', 2, [5, 0, 1]);

defendsAndDraws('iruka', 1);
defendsAndDraws('neji', 2);
defendsAndDraws('haku', 1);
defendsAndDraws('smoke-bomb', 1);
defendsAndDraws('substitution', 1);
