import { expect } from 'vitest';
import type { PlayerLayout } from '../position-of.ts';
import { cardTest, paid, played } from './card-test.ts';

/** You defeat Orochimaru, and this one is turned up. The foe suffers first. */
function turnedUp(lay, id: string, foe: PlayerLayout = {}) {
  const game = lay({ power: 8, faceDownArchenemies: [id], foe });
  game.you.buy('orochimaru').endTurn();
  return game;
}

cardTest('orochimaru', 'abilities', 'may destroy a card in the hand or discard pile', (lay) => {
  const game = paid(lay, 'orochimaru', 2, { you: { hand: ['punch'], discard: ['weakness'] } });
  expect(game.you.offered()).toEqual(['punch', 'weakness']);
  expect(game.you.card('weakness').owns('weakness')).toBe(0);
});

cardTest('sasori', 'play', '+3 Power, and may take back an Equipment', (lay) => {
  const game = played(lay, 'sasori', { you: { discard: ['kick', 'kunai'] } });
  expect([game.power, game.you.offered()]).toEqual([3, ['kunai']]);
  expect(game.you.card('kunai').hand).toEqual(['kunai']);
});

cardTest('sasori', 'groupAttack', 'everyone gains a Weakness', (lay) => {
  expect(turnedUp(lay, 'sasori').players.map((player) => player.owns('weakness'))).toEqual([1, 1]);
});

cardTest('deidara', 'play', '+3 Power, and may destroy two cards in hand', (lay) => {
  const game = played(lay, 'deidara', { you: { hand: ['punch', 'weakness', 'kick'] } });
  game.you.card('punch').card('weakness');
  expect([game.power, game.destroyed, game.waiting]).toEqual([3, ['punch', 'weakness'], 'you: turn']);
});

cardTest('deidara', 'groupAttack', 'destroys a top card that costs 1 to 7', (lay) => {
  const lost = (top) => turnedUp(lay, 'deidara', { deck: [top] }).destroyed;
  expect(['punch', 'danzo', 'hashirama'].map(lost)).toEqual([[], ['danzo'], []]);
});

cardTest('hidan', 'play', '+3 Power, and each foe discards a card', (lay) => {
  const game = played(lay, 'hidan', { foe: { hand: ['punch', 'kick'] } });
  expect([game.foe.card('punch').hand, game.power]).toEqual([['kick'], 3]);
});

cardTest('hidan', 'groupAttack', 'everyone discards at random', (lay) => {
  const game = turnedUp(lay, 'hidan', { hand: ['punch', 'kick'] });
  expect([game.waiting, game.you.hand.length, game.foe.hand.length]).toEqual(['foe: turn', 4, 1]);
});

cardTest('kakuzu', 'play', '+2 Power, and 1 more for each type played, his own too', (lay) => {
  const game = played(lay, 'vulnerability', { you: { hand: ['hand-sign', 'kakuzu'] } });
  game.you.play('hand-sign', 'kakuzu');
  expect(game.power).toBe(4);
});

cardTest('kakuzu', 'groupAttack', 'everyone discards two cards, or tops their deck with a Weakness', (lay) => {
  const { you, foe } = turnedUp(lay, 'kakuzu', { hand: ['punch', 'vulnerability', 'kick'] });
  expect(foe.option(0).card('punch').card('vulnerability').hand).toEqual(['kick']);
  expect([you.option(1).deck[0], you.hand.length]).toEqual(['weakness', 5]);
});

cardTest('kisame', 'groupAttack', "everyone's Character is face down for their next turn", (lay) => {
  const game = turnedUp(lay, 'kisame');
  const faceDown = () => game.players.map(({ isFaceDown }) => isFaceDown);
  expect(faceDown()).toEqual([true, true]);
  game.endTurns(1);
  expect(faceDown()).toEqual([true, false]);
});

cardTest('nagato', 'play', 'discards the deck, and takes back a card that costs up to 8', (lay) => {
  const { you } = played(lay, 'nagato', { you: { deck: ['hashirama', 'sasori'], discard: ['kick'] } });
  expect([you.deck, you.offered()]).toEqual([[], ['kick', 'hashirama']]);
  expect(you.card('hashirama').hand).toEqual(['hashirama']);
});

cardTest('nagato', 'groupAttack', 'one discard, and one more per Archenemy in the hand and discard pile', (lay) => {
  const hand = ['sasori', 'punch', 'punch', 'punch', 'kick'];
  const game = turnedUp(lay, 'nagato', { hand, discard: ['hidan'], deck: ['deidara'] });
  game.foe.card('punch').card('punch').card('punch');
  expect([game.foe.hand, game.waiting]).toEqual([['sasori', 'kick'], 'you: transfer']);
});

cardTest('itachi', 'groupAttack', 'discards a card that costs 4 or more, and turns the Character over', (lay) => {
  const { foe } = turnedUp(lay, 'itachi', { hand: ['kick', 'zabuza'] });
  expect(foe.offered()).toEqual(['zabuza']);
  expect([foe.card('zabuza').hand, foe.isFaceDown]).toEqual([['kick'], true]);
});

cardTest('sasuke', 'abilities', 'each foe gains a Weakness', (lay) => {
  expect(paid(lay, 'sasuke', 2).foe.discard).toEqual(['weakness']);
});

cardTest('sasuke', 'groupAttack', 'discards two Allies', (lay) => {
  const { foe } = turnedUp(lay, 'sasuke', { hand: ['kick', 'kiba', 'ino', 'choji'] });
  expect(foe.offered()).toEqual(['kiba', 'ino', 'choji']);
  expect(foe.card('kiba').card('ino').hand).toEqual(['kick', 'choji']);
});

cardTest('kabuto', 'play', '+2 Power, and may take back an Ally or Enemy that costs up to 7', (lay) => {
  const game = played(lay, 'kabuto', { you: { discard: ['danzo', 'neji', 'hashirama', 'kick'] } });
  expect([game.power, game.you.offered()]).toEqual([2, ['neji', 'danzo']]);
  expect(game.you.card('danzo').hand).toEqual(['danzo']);
});

cardTest('kabuto', 'groupAttack', 'a Weakness takes the place of a Technique or Equipment in hand', (lay) => {
  const { foe } = turnedUp(lay, 'kabuto', { hand: ['kick', 'kunai', 'kiba'] });
  expect(foe.offered()).toEqual(['kick', 'kunai']);
  expect(foe.card('kick').hand).toEqual(['kunai', 'kiba', 'weakness']);
});

cardTest('konan', 'groupAttack', 'discards a Location in play, and a card', (lay) => {
  const { foe } = turnedUp(lay, 'konan', { hand: ['punch', 'kick'], locations: ['ichiraku-ramen'] });
  expect([foe.card('punch').discard, foe.locations]).toEqual([['punch', 'ichiraku-ramen'], []]);
});

cardTest('tobi', 'groupAttack', 'two Weaknesses each, and every Character is turned over', (lay) => {
  for (const player of turnedUp(lay, 'tobi').players)
    expect([player.owns('weakness'), player.isFaceDown]).toEqual([2, true]);
});
