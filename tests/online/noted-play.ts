import { expect } from 'vitest';
import { fastRandom, pick } from '../../src/core/random.ts';
import { call } from './client.ts';
import { passOrFirst } from './served.ts';

const random = fastRandom('crash');

/** Plays until its socket ends or `stopped` says so, noting each move that was acknowledged as stored. */
export async function playNoting(client, acknowledged, stopped) {
  try {
    while (!stopped()) {
      await client.until(({ status }) => status.decision || stopped());
      if (stopped()) return;
      const { seq, decision } = client.status;
      // Passing is left for later, so that the game outlasts the crash.
      const choice = pick(
        decision.options.length > 1 ? decision.options.filter(({ kind }) => kind !== 'pass') : decision.options,
        random,
      );
      expect((await client.choose(choice)).type).toBe('update');
      acknowledged.push({ client, seq, choice });
    }
  } catch (error) {
    if (!client.ended) throw error;
  }
}

/** Plays a Mythos game to its end, and finds in its record each of its moves that `playNoting` noted. */
export async function finishAndFind(origin, seats, acknowledged) {
  await Promise.all(seats.map((client) => client.play(passOrFirst)));
  const { gameId } = seats[0];
  const { body: record } = await call(origin, undefined, `/games/${gameId}`);
  const own = acknowledged.filter(({ client }) => client.gameId === gameId);
  expect(own).not.toEqual([]);
  for (const { client, seq, choice } of own) {
    const { price: _, ...made } = choice;
    expect(record.entries[seq]).toMatchObject({ seat: client.info.you.seat, choice: made });
  }
}
