import { expect, test } from 'vitest';
import { fastRandom, pick, seedFrom } from '../../src/core/random.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { simulatedSetup } from '../../src/games/shippuden/survey.ts';
import { openRecord } from '../../src/host/live-game.ts';
import { packer, unpacker } from '../../src/protocol/wire.ts';
import { PEOPLE } from '../core/dice.ts';
import { openTable } from '../host/table.ts';

const asJson = (value) => JSON.parse(JSON.stringify(value));

test.each([
  [mythos, { decks: READY_MADE.slice(-2), layout: 'slots' }],
  [shippuden, simulatedSetup([0, 1])],
])('what is unpacked is what the host said, in far fewer bytes: %#', async (game, setup) => {
  const random = fastRandom('wire');
  const { seats } = await openTable(game, openRecord(game, setup, PEOPLE, seedFrom(random)));
  for (let moves = 0; moves < 60 && !seats[0].status().result; moves++) {
    const seat = seats[seats[0].status().waitingOn[0]];
    await seat.choose(pick(seat.status().decision.options, random));
  }
  const { heard } = seats[0];
  const sent = asJson(heard.map(packer()));
  expect(sent.map(unpacker())).toEqual(asJson(heard));
  expect(JSON.stringify(sent).length).toBeLessThan(JSON.stringify(heard).length / 3);
});
