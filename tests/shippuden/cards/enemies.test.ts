import { expect } from 'vitest';
import { cardTest, defended, holding, paid, played, vpBeside } from './card-test.ts';

const foe = { hand: ['punch', 'kick'] };

cardTest('white-zetsu', 'play', '+1 Power, or +3 after another Enemy', (lay) => {
  const game = played(lay, 'white-zetsu', { you: { hand: ['white-zetsu'] } });
  expect(game.power).toBe(1);
  game.you.play('white-zetsu');
  expect(game.power).toBe(4);
});

cardTest('sound-ninja', 'play', '+1 Power, and each foe loses a top card that costs 3 or more', (lay) => {
  const game = played(lay, 'sound-ninja', { foe: { deck: ['kick'] }, others: [{ deck: ['kunai'] }] });
  expect([game.power, game.foe.discard, game.players[2].deck]).toEqual([1, ['kick'], ['kunai']]);
});

cardTest('gakido', 'play', '+2 Power, and a Hand Sign from the stack', (lay) => {
  const game = played(lay, 'gakido');
  expect([game.power, game.you.discard, game.stacks.handSign]).toEqual([2, ['hand-sign'], 11]);
});

cardTest('karin', 'defense', 'draws, and may destroy a Weakness or Vulnerability in the discard pile', (lay) => {
  const game = defended(lay, 'karin', { discard: ['weakness', 'punch'] });
  expect([game.foe.hand.length, game.foe.offered()]).toEqual([2, ['weakness']]);
  expect(game.foe.card('weakness').owns('weakness')).toBe(0);
});

cardTest('suigetsu', 'play', '+2 Power, or +3 after an Equipment', (lay) => {
  expect(played(lay, 'suigetsu').power).toBe(2);
  const game = played(lay, 'kunai', { you: { hand: ['suigetsu'] } });
  game.you.play('suigetsu');
  expect(game.power).toBe(2 + 3);
});

cardTest('zabuza', 'play', '+2 Power, and each foe discards a card of their choice', (lay) => {
  const game = played(lay, 'zabuza', { foe });
  expect([game.foe.card('punch').hand, game.power]).toEqual([['kick'], 2]);
});

cardTest('jigokudo', 'abilities', 'takes back an Enemy, but no Archenemy', (lay) => {
  expect(paid(lay, 'jigokudo', 2, { you: { discard: ['danzo', 'nagato', 'neji'] } }).you.hand).toEqual(['danzo']);
});

cardTest('chikushodo', 'vp', '1 VP for every three other Enemies, Archenemies too', (lay) => {
  expect(vpBeside(lay, 'chikushodo', ['danzo', 'haku', 'neji'])).toBe(0);
  expect(vpBeside(lay, 'chikushodo', ['danzo', 'haku', 'nagato'])).toBe(1);
});

cardTest('dark-naruto', 'play', '+1 Power for each filled point, his own too', (lay) => {
  expect(played(lay, 'dark-naruto').power).toBe(0);
  const game = holding(lay, 'dark-naruto', { you: { hand: ['vulnerability'] } });
  game.you.fill('vulnerability', 'dark-naruto');
  expect(game.power).toBe(2);
});

cardTest('hanzo', 'play', '+2 Power, and each foe gains a Weakness', (lay) => {
  const game = played(lay, 'hanzo');
  expect([game.power, game.you.discard, game.foe.discard]).toEqual([2, [], ['weakness']]);
});

cardTest('ningendo', 'play', '+3 Power, and may destroy a card in hand', (lay) => {
  const game = played(lay, 'ningendo', { you: { hand: ['punch'], discard: ['weakness'] } });
  expect([game.you.offered(), game.you.canDecline]).toEqual([['punch'], true]);
  game.you.card('punch');
  expect([game.power, game.destroyed]).toEqual([3, ['punch']]);
});

cardTest('kimimaro', 'abilities', 'turns any amount of Chakra into Power', (lay) => {
  const game = played(lay, 'kimimaro', { chakra: 3 });
  game.you.use('kimimaro').use('kimimaro').use('kimimaro');
  expect(game.pools).toEqual([6, 0]);
});

cardTest('kinkaku-and-ginkaku', 'abilities', 'each foe discards at random', (lay) => {
  const game = paid(lay, 'kinkaku-and-ginkaku', 2, { foe });
  expect([game.waiting, game.foe.hand.length]).toEqual(['you: turn', 1]);
});

cardTest('danzo', 'play', '+2 Power, and each foe discards a card and gains a Weakness', (lay) => {
  const game = played(lay, 'danzo', { foe });
  expect([game.foe.card('punch').discard, game.power]).toEqual([['weakness', 'punch'], 2]);
});

cardTest('tendo', 'play', '+4 Power, and pulls a Line-Up card that costs up to 5 into your hand', (lay) => {
  const game = played(lay, 'tendo', { lineUp: ['hanzo', 'kakashi', 'danzo', 'danzo', 'raikage'] });
  expect([game.power, game.you.offered()]).toEqual([4, ['hanzo']]);
  expect(game.you.card('hanzo').hand).toEqual(['hanzo']);
});
