import { expect } from 'vitest';
import type { Layout } from '../scenario.ts';
import { cardTest } from './card-test.ts';

function used(lay, character: string, { you, ...layout }: Layout = {}) {
  const game = lay({ ...layout, chakra: 3, you: { ...you, character } });
  game.you.use();
  expect(game.chakra).toBe(0);
  return game;
}

cardTest('character-naruto', 'abilities', 'Archenemies cost 3 less, and other Enemies do not', (lay) => {
  const { you } = used(lay, 'character-naruto', { power: 5, lineUp: ['danzo'] });
  expect(you.options).toContainEqual({ kind: 'buy', card: 'orochimaru', price: 5 });
  expect(you.offered('buy')).not.toContain('danzo');
});

cardTest('character-jiraiya', 'abilities', 'gains the top card of the main deck', (lay) => {
  expect(used(lay, 'character-jiraiya', { mainDeck: ['danzo', 'kunai'] }).you.discard).toEqual(['danzo']);
});

cardTest('character-kakashi', 'abilities', 'takes back a card that costs up to 3', (lay) => {
  const { you } = used(lay, 'character-kakashi', { you: { discard: ['kick', 'neji', 'punch'] } });
  expect(you.offered().toSorted()).toEqual(['kick', 'punch']);
  expect(you.card('kick').hand).toEqual(['kick']);
});

cardTest('character-sakura', 'abilities', 'may destroy a card in the hand or discard pile', (lay) => {
  const game = used(lay, 'character-sakura', { you: { hand: ['punch'], discard: ['weakness'] } });
  expect([game.you.offered(), game.you.canDecline]).toEqual([['punch', 'weakness'], true]);
  game.you.card('weakness');
  expect(game.destroyed).toEqual(['weakness']);
});

cardTest('character-hinata', 'abilities', 'draws two and discards one', (lay) => {
  const { you } = used(lay, 'character-hinata', { you: { deck: ['kick', 'weakness', 'punch'] } });
  expect(you.card('weakness').hand).toEqual(['kick']);
});

cardTest('character-shikamaru', 'abilities', 'gains a Line-Up card that costs up to 4, for the next draw', (lay) => {
  const { you } = used(lay, 'character-shikamaru', { lineUp: ['neji', 'kunai', 'gaara', 'danzo', 'danzo'] });
  expect(you.offered()).toEqual(['neji', 'kunai']);
  expect(you.card('neji').deck[0]).toBe('neji');
});

cardTest('character-killer-bee', 'abilities', '+3 Power', (lay) => {
  expect(used(lay, 'character-killer-bee').power).toBe(3);
});

cardTest('character-minato', 'abilities', 'draws two', (lay) => {
  expect(used(lay, 'character-minato').you.hand).toHaveLength(2);
});

cardTest('character-mecha-naruto', 'abilities', 'takes back an Equipment', (lay) => {
  const { you } = used(lay, 'character-mecha-naruto', { you: { discard: ['kick', 'giant-fan'] } });
  expect(you.hand).toEqual(['giant-fan']);
});
