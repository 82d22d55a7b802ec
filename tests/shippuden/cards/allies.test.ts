import { expect } from 'vitest';
import { cardTest, defended, paid, played, vpBeside } from './card-test.ts';

const LINE_UP = ['kunai', 'zabuza', 'hanzo', 'danzo', 'raikage'];

cardTest('shizune', 'abilities', 'destroys a Weakness or Vulnerability, and nothing else', (lay) => {
  const game = paid(lay, 'shizune', 1, { you: { hand: ['vulnerability'], discard: ['weakness', 'kick'] } });
  expect(game.you.offered()).toEqual(['vulnerability', 'weakness']);
  game.you.card('weakness');
  expect(game.destroyed).toEqual(['weakness']);
});

cardTest('tenten', 'play', '+1 Power, and may take back an Equipment', (lay) => {
  const game = played(lay, 'tenten', { you: { discard: ['kick', 'kunai'] } });
  expect([game.power, game.you.offered(), game.you.canDecline]).toEqual([1, ['kunai'], true]);
  expect(game.you.card('kunai').hand).toEqual(['kunai']);
});

cardTest('ino', 'play', 'gains a Line-Up card that costs up to 4, and +1 Power', (lay) => {
  const game = played(lay, 'ino', { lineUp: LINE_UP });
  expect(game.you.offered()).toEqual(['kunai', 'zabuza']);
  expect([game.you.card('zabuza').discard, game.power]).toEqual([['zabuza'], 1]);
});

cardTest('shino', 'play', 'draws a top card that has a cost, and trades any other for Power', (lay) => {
  const hit = played(lay, 'shino', { you: { deck: ['hand-sign'] } });
  expect([hit.power, hit.you.hand]).toEqual([1, ['hand-sign']]);
  const miss = played(lay, 'shino');
  expect([miss.power, miss.you.hand, miss.you.discard]).toEqual([2, [], ['punch']]);
});

cardTest('choji', 'play', "gives the current Archenemy's Level in Power", (lay) => {
  const powers = ['orochimaru', 'nagato', 'tobi'].map((archenemy) => played(lay, 'choji', { archenemy }).power);
  expect(powers).toEqual([1, 3, 4]);
});

cardTest('rock-lee', 'play', '+2 Power, and may take back a Kick', (lay) => {
  const game = played(lay, 'rock-lee', { you: { discard: ['kick', 'chidori'] } });
  expect([game.power, game.you.offered()]).toEqual([2, ['kick']]);
  expect(game.you.card('kick').hand).toEqual(['kick']);
});

cardTest('sai', 'play', 'draws two and discards one', (lay) => {
  const { you } = played(lay, 'sai', { you: { deck: ['kick', 'weakness', 'punch'] } });
  expect(you.card('weakness').hand).toEqual(['kick']);
});

cardTest('sai', 'vp', '1 VP for every two other Allies, up to 5', (lay) => {
  const twelve = ['iruka', 'kiba', 'neji', 'ino', 'shino', 'choji'].flatMap((id) => [id, id]);
  expect([1, 5, 12].map((count) => vpBeside(lay, 'sai', twelve.slice(0, count)))).toEqual([0, 2, 5]);
});

cardTest('hinata', 'play', 'draws two, or borrows a card that costs up to 5', (lay) => {
  expect(played(lay, 'hinata', { lineUp: LINE_UP }).you.option(0).hand).toHaveLength(2);
  const game = played(lay, 'hinata', { lineUp: LINE_UP });
  expect(game.you.option(1).offered('borrow')).toEqual(['zabuza', 'hanzo']);
  game.you.borrow('hanzo');
  expect(game.pools).toEqual([2, 1]);
});

cardTest('gaara', 'abilities', 'each foe discards at random', (lay) => {
  const game = paid(lay, 'gaara', 3, { foe: { hand: ['punch', 'kick'] } });
  expect([game.waiting, game.foe.hand.length]).toEqual(['you: turn', 1]);
});

cardTest('gaara', 'defense', 'it stays in hand', (lay) => {
  const { foe } = defended(lay, 'gaara');
  expect([foe.hand, foe.discard]).toEqual([['gaara', 'vulnerability'], []]);
});

cardTest('yamato', 'abilities', 'takes back an Ally or a Location', (lay) => {
  const { you } = paid(lay, 'yamato', 2, { you: { discard: ['neji', 'kunai', 'ichiraku-ramen'] } });
  expect(you.offered().toSorted()).toEqual(['ichiraku-ramen', 'neji']);
  expect(you.card('neji').hand).toEqual(['neji']);
});

cardTest('might-guy', 'abilities', '+3 Power, and your Character is face down until your next turn', (lay) => {
  const game = paid(lay, 'might-guy', 2);
  expect([game.power, game.endTurns(1).you.isFaceDown]).toEqual([6, true]);
  expect(game.endTurns(1).you.isFaceDown).toBe(false);
});

cardTest('kakashi', 'play', '+3 Power, or borrows a card of any cost until the turn ends', (lay) => {
  const taken = played(lay, 'kakashi', { lineUp: LINE_UP });
  taken.you.option(0);
  expect(taken.power).toBe(3);
  const game = played(lay, 'kakashi', { lineUp: LINE_UP });
  game.you.option(1).borrow('raikage');
  expect(game.pools).toEqual([5, 1]);
  expect(game.endTurns(1).lineUp).toEqual(LINE_UP);
});

cardTest('tsunade', 'play', '+4 Power, and may destroy two cards in the discard pile', (lay) => {
  const game = played(lay, 'tsunade', { you: { hand: ['vulnerability'], discard: ['weakness', 'punch', 'punch'] } });
  expect(game.you.offered()).toEqual(['punch', 'weakness']);
  game.you.card('weakness').card('punch');
  expect([game.power, game.destroyed, game.waiting]).toEqual([4, ['weakness', 'punch'], 'you: turn']);
});
