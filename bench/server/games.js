// The players: real Mythos games over sockets, with moves chosen at random.
import { setTimeout as delay } from 'node:timers/promises';
import { fastRandom, pick } from '../../src/core/random.ts';
import { Client, guest, MYTHOS, seatAt, start } from '../../tests/online/client.ts';

const MOVE_EVERY_MS = 2000;
const ANSWER_WITHIN_MS = 30_000;
/** A random game has about 50 moves. */
const MOST_MOVES_AHEAD = 40;
/** The limits by address allow for one full hall. */
const GAMES_A_HALL = 1024;

const random = fastRandom('bench');

/** `origins` has the node of each seat. */
export async function openGame({ index, origins, players }) {
  const headers = { 'x-forwarded-for': `192.0.2.${Math.floor(index / GAMES_A_HALL)}` };
  players ??= await Promise.all(origins.map((origin, seat) => guest(origin, `Seat ${seat}`, headers)));
  const options = { keep: false, headers };
  const seats = await start(await seatAt(origins, players, MYTHOS, options));
  return { index, origins, players, options, seats, acknowledged: 0 };
}

export function leave({ seats }) {
  for (const seat of seats) seat.close();
}

async function makeMove(game) {
  const mover = game.seats.find(({ status }) => status.decision);
  const { seq, decision } = mover.status;
  const sentAt = performance.now();
  if ((await mover.choose(pick(decision.options, random))).type !== 'update') return undefined;
  game.acknowledged++;
  for (const seat of game.seats) await seat.until(({ status }) => status.seq > seq);
  return performance.now() - sentAt;
}

/** From sending the move until it is acknowledged and both players have it. Undefined if that never happens. */
function timeMove(game) {
  return new Promise((resolve, reject) => {
    const late = setTimeout(resolve, ANSWER_WITHIN_MS);
    makeMove(game)
      .then(resolve, reject)
      .finally(() => clearTimeout(late));
  });
}

/** On a real server the games are at every stage, not all making the same move together. */
export async function playAhead(game) {
  for (let moves = random.below(MOST_MOVES_AHEAD); moves > 0 && game.seats[0].status.view.round < 4; moves--) {
    if ((await timeMove(game)) === undefined) throw new Error('A move was lost while the games were being set up');
  }
  return game;
}

/**
 * One move every two seconds, with the games spread evenly over that time. A finished game is followed by another.
 * Gives each move's time, and every game that was played.
 */
export async function playAll(first, seconds) {
  const [times, played] = [[], [...first]];
  const began = performance.now();
  const play = async (game) => {
    for (let due = (game.index / first.length) * MOVE_EVERY_MS; due < seconds * 1000; due += MOVE_EVERY_MS) {
      await delay(Math.max(0, began + due - performance.now()));
      const time = await timeMove(game);
      times.push(time);
      if (time === undefined) return;
      if (!game.seats[0].status.result) continue;
      leave(game);
      game = await openGame(game);
      played.push(game);
    }
  };
  await Promise.all(first.map(play));
  return { times, played };
}

/** Acknowledged moves that a fresh connection is not told of. */
export async function missingFrom(origin, { seats, options, acknowledged }) {
  const witness = await Client.join(origin, undefined, seats[0].info.code, options);
  witness.close();
  return Math.max(0, acknowledged - witness.status.seq);
}
