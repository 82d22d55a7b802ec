// The other levels are measured against genin, so it must go on playing the very same games.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { fastRandom } from '../../src/core/random.ts';
import { setupDealer } from '../../src/games/mythos/decks/setup-dealer.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { simulatedSetup } from '../../src/games/shippuden/survey.ts';
import { choiceOf, playGame } from './play.ts';

function digestOf(game, deal, seats: number[]) {
  const hash = createHash('sha256');
  seats.forEach((count, number) => {
    const random = fastRandom(`frozen ${number}`);
    const { scores } = playGame(game, deal([...Array(count).keys()], random), random, (state, seat) => {
      const choice = choiceOf(game, 'genin', state, seat, random);
      hash.update(JSON.stringify(game.schemas.choice.parse(choice)));
      return choice;
    });
    hash.update(String(scores));
  });
  return hash.digest('hex').slice(0, 16);
}

test('Mythos genin is frozen', () => {
  expect(digestOf(mythos, setupDealer([], [1, 2]), Array(6).fill(2))).toMatchInlineSnapshot(`"c6468c465933659b"`);
});

test('Shippuden genin is frozen', () => {
  expect(digestOf(shippuden, simulatedSetup, [...Array(12).fill(2), 3, 4, 5])).toMatchInlineSnapshot(
    `"80604625fe561179"`,
  );
});
