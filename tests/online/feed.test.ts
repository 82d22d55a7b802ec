import { expect, test } from 'vitest';
import { Client, MYTHOS, tableOf } from './client.ts';
import { served } from './served.ts';

const site = served();

/** Makes a move, and resolves with the mover and each client's frames about it. */
async function move(everyone) {
  const mover = everyone.find(({ status }) => status.decision);
  const { seq, decision } = mover.status;
  const heard = everyone.map(({ frames }) => frames.length);
  await mover.choose(decision.options[0]);
  await Promise.all(everyone.map((client) => client.until(({ status }) => status.seq > seq)));
  const isOfGame = (frame) => !frame.startsWith('2["pulse"');
  return { mover, frames: everyone.map(({ frames }, index) => frames.slice(heard[index]).filter(isOfGame)) };
}

test('a move is one frame to each socket, and the mover’s is its receipt', async () => {
  const seats = await tableOf([site.origin], MYTHOS);
  const { mover, frames } = await move(seats);
  const expected = seats.map((seat) => [expect.stringMatching(seat === mover ? /^3\d+\["stored",\[/ : /^2\["game"/)]);
  expect(frames).toEqual(expected);
});

test('spectators and a seat’s tabs keep in step, whenever each of them came', async () => {
  const seats = await tableOf([site.origin], MYTHOS);
  const join = (player) => Client.join(site.origin, player, seats[0].info.code);
  const watching = [];
  const tabs = [];
  for (let moves = 0; moves < 4; moves++) {
    watching.push(await join(undefined));
    tabs.push(await join(seats[0].player));
    const { frames } = await move([...seats, ...tabs, ...watching]);
    expect(new Set(frames.slice(-watching.length).flat()).size).toBe(1);
  }
  const [spectator, seat] = [await join(undefined), await join(seats[0].player)];
  for (const { status } of watching) expect(status).toEqual(spectator.status);
  for (const { status } of [seats[0], ...tabs]) expect(status).toEqual(seat.status);
});
