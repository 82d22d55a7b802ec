import { randomUUID } from 'node:crypto';
import { recordOutcome } from '../../src/server/history/record-outcome.ts';

let clock = Date.UTC(2026, 0, 1);

/** Records a rated game of Mythos that the first seat wins. A seat is a player, with whatever else it should have. */
export function finish(db, players, changes = {}) {
  const seats = players.map(({ id, name, bot, label = 'Leaf', forfeited = false }) => ({
    playerId: id,
    name,
    bot,
    label,
    forfeited,
  }));
  clock += 60_000;
  const result = { winners: [0], scores: seats.map((_, seat) => 10 - seat), by: 'score' };
  const game = { gameId: randomUUID(), tableCode: 'ABCDEFGH', game: 'mythos', rated: true, finishedAt: clock };
  return db.transaction().execute((trx) => recordOutcome(trx, { ...game, result, seats, ...changes }));
}
