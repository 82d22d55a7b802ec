import { randomUUID } from 'node:crypto';
import { outcomeFrom } from '../../src/core/outcome.ts';
import { recordOutcome } from '../../src/server/history/record-outcome.ts';

let clock = Date.UTC(2026, 0, 1);

/** Records a rated game of Mythos that the first seat wins. A seat is a player, with whatever else it should have. */
export function finish(db, players, { result, ...changes } = {}) {
  const seats = players.map(({ id, name, bot, label = 'Leaf' }) => ({ playerId: id, name, bot, label }));
  clock += 60_000;
  const { winners, scores } = result ?? { winners: [0], scores: seats.map((_, seat) => 10 - seat) };
  const forfeits = new Map(players.flatMap(({ forfeited }, seat) => (forfeited ? [[seat, 'left']] : [])));
  const outcome = outcomeFrom({ scores }, { forfeits, outOfTime: [], tiebreak: (seat) => +winners.includes(seat) });
  const game = { gameId: randomUUID(), tableCode: 'ABCDEFGH', game: 'mythos', rated: true, finishedAt: clock };
  return db.transaction().execute((trx) => recordOutcome(trx, { ...game, outcome, seats, ...changes }));
}
