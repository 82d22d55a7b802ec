// A Position comes from a file, so one that no game could reach is refused, and never left with nothing to choose.
import { expect, test } from 'vitest';
import { shippuden } from '../../../src/games/shippuden/game.ts';
import { positionOf } from '../position-of.ts';

const withYou = (fields) => (position) => Object.assign(position.players[0], fields);
const withTable = (fields) => (position) => Object.assign(position, fields);

test.each([
  ['a card that is not in the box', withYou({ hand: ['no-such-card'] })],
  ['a shown card that is not in the hand', withYou({ shown: ['kick'] })],
  ['a turn under way for a player with no Character', withYou({ character: null })],
  ['Characters being chosen with none on offer', withTable({ phase: 'characters' })],
  ['a finished game with no result', withTable({ phase: 'over' })],
  ['a first player in an empty seat', withTable({ first: 4 })],
])('a Position with %s is refused', (_, spoil) => {
  const position = positionOf();
  expect(shippuden.schemas.position.safeParse(position).success).toBe(true);
  spoil(position);
  expect(shippuden.schemas.position.safeParse(position).success).toBe(false);
});
