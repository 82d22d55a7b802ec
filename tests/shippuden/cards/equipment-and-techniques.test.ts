import { expect } from 'vitest';
import { cardTest, holding, paid, played, vpBeside } from './card-test.ts';

cardTest('hand-sign', 'play', '+2 Chakra, and it returns to its stack', (lay) => {
  const game = played(lay, 'hand-sign');
  expect([game.pools, game.stacks.handSign]).toEqual([[0, 2], 11]);
  expect(game.endTurns(1).stacks.handSign).toBe(12);
});

function destroysOne(id: string, power: number) {
  cardTest(id, 'play', `+${power} Power, and may destroy a card in the hand or discard pile`, (lay) => {
    const game = played(lay, id, { you: { hand: ['punch'], discard: ['weakness'] } });
    expect([game.you.offered(), game.you.canDecline]).toEqual([['punch', 'weakness'], true]);
    game.you.card('weakness');
    expect([game.power, game.destroyed, game.waiting]).toEqual([power, ['weakness'], 'you: turn']);
  });
}

destroysOne('paper-bomb', 1);
destroysOne('amaterasu', 3);

cardTest('windmill-shuriken', 'play', '+2 Power, or +3 after a Technique', (lay) => {
  const game = played(lay, 'windmill-shuriken', { you: { hand: ['kick', 'windmill-shuriken'] } });
  expect(game.power).toBe(2);
  game.you.play('kick', 'windmill-shuriken');
  expect(game.power).toBe(2 + 2 + 3);
});

cardTest('shark-skin', 'play', '+2 Power, and doubles Chakra, now and later', (lay) => {
  const game = played(lay, 'shark-skin', { chakra: 1, you: { hand: ['hand-sign'] } });
  expect(game.pools).toEqual([2, 2]);
  game.you.play('hand-sign');
  expect(game.chakra).toBe(6);
});

cardTest('chakra-blades', 'abilities', 'turns any amount of Chakra into Power', (lay) => {
  const game = played(lay, 'chakra-blades', { chakra: 2 });
  game.you.use('chakra-blades').use('chakra-blades');
  expect(game.pools).toEqual([4, 0]);
});

cardTest('bingo-book', 'play', '+1 Power, and Enemies cost 2 less, Archenemies too', (lay) => {
  const { you } = played(lay, 'bingo-book', { power: 5, lineUp: ['danzo', 'kakashi'] });
  const prices = Object.fromEntries(you.options.map(({ card, price }) => [card, price]));
  expect(prices).toMatchObject({ danzo: 5, kakashi: 6, orochimaru: 6 });
});

cardTest('bingo-book', 'vp', '1 VP for each Archenemy, up to 4', (lay) => {
  expect(vpBeside(lay, 'bingo-book', ['nagato', 'danzo'])).toBe(1);
  expect(vpBeside(lay, 'bingo-book', ['nagato', 'sasori', 'hidan', 'itachi', 'deidara'])).toBe(4);
});

cardTest('summoning-scroll', 'abilities', 'gains an Ally that costs up to 5, into your hand', (lay) => {
  const game = paid(lay, 'summoning-scroll', 3, { lineUp: ['yamato', 'kakashi', 'kunai', 'haku', 'danzo'] });
  expect([game.you.hand, game.you.owns('yamato')]).toEqual([['punch', 'punch', 'yamato'], 1]);
});

cardTest('giant-fan', 'abilities', 'each foe discards a card of their choice', (lay) => {
  expect(paid(lay, 'giant-fan', 2, { foe: { hand: ['punch', 'kick'] } }).foe.card('punch').hand).toEqual(['kick']);
});

cardTest('forehead-protector', 'endOfTurn', 'a card that costs up to 5, even a new one, joins the next hand', (lay) => {
  const { you } = played(lay, 'forehead-protector', { power: 3, lineUp: ['hanzo'], you: { discard: ['kakashi'] } });
  expect(you.buy('hanzo').endTurn().offered()).toEqual(['hanzo']);
  expect(you.card('hanzo').hand).toContain('hanzo');
});

cardTest('shadow-stitching', 'play', '+2 Power, and a card after an Attack or a Positive Attack', (lay) => {
  const after = (first) =>
    holding(lay, first, { you: { hand: ['shadow-stitching'] } }).you.play(first, 'shadow-stitching');
  expect(['kick', 'hanzo', 'jugo'].map((first) => after(first).hand.length)).toEqual([0, 1, 1]);
  expect(played(lay, 'shadow-stitching').power).toBe(2);
});

cardTest('twin-lion-fists', 'play', "+2 Power, and each foe's Character is face down for their next turn", (lay) => {
  const game = played(lay, 'twin-lion-fists');
  expect([game.power, game.you.isFaceDown, game.endTurns(1).foe.isFaceDown]).toEqual([2, false, true]);
  expect(game.endTurns(1).foe.isFaceDown).toBe(false);
});

cardTest('amaterasu', 'abilities', 'each foe gains a Weakness', (lay) => {
  expect(paid(lay, 'amaterasu', 2).foe.discard).toEqual(['weakness']);
});

cardTest('sage-mode', 'play', '+1 Power for each filled point, and draws two', (lay) => {
  const game = holding(lay, 'sage-mode', { you: { character: 'character-jiraiya', hand: ['kunai'] } });
  game.you.fill('kunai', 'sage-mode');
  expect([game.power, game.you.hand.length]).toEqual([2 + 2, 2]);
});

cardTest('sage-mode', 'vp', '1 VP for every two other Techniques, Kicks too', (lay) => {
  expect(vpBeside(lay, 'sage-mode', ['kick', 'kick', 'chidori', 'kunai'])).toBe(1);
});
