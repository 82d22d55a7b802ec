import type { BotName } from '../../../bots/bots.ts';
import { type GameRecord, keptMoves, type SeatHolder } from '../../../core/record.ts';
import type { Seat } from '../../../core/rules.ts';
import { botSeat, lonePlayer } from '../../play/setup/seats.ts';

/** How many moves were made before any clock ran out. From then on the rules cut turns short, clock or no clock. */
export function movesBeforeTimeRanOut(record: GameRecord): number {
  const moves = keptMoves(record);
  const called = moves.findIndex((move) => move.kind === 'call' && move.call.kind !== 'concede');
  return called < 0 ? moves.length : called;
}

/** A casual game that has had this record's first `moves`, or those made in time. A person plays `seat` against bots. */
export function cutRecord(record: GameRecord, moves: number, seat: Seat, bot: BotName): GameRecord {
  const { format, game, rulesVersion, setup, seed, opening } = record;
  const holder = record.seats[seat];
  const person = holder && holder.bot === undefined ? holder.name : lonePlayer();
  const seats = record.seats.map((_, place): SeatHolder => {
    if (place === seat) return { name: person };
    const { name: title } = botSeat(bot);
    const name = record.seats.length > 2 ? `${title} ${place + 1}` : title;
    return { name: name.toLowerCase() === person.toLowerCase() ? `${name} (bot)` : name, bot };
  });
  const entries = keptMoves(record)
    .slice(0, Math.min(moves, movesBeforeTimeRanOut(record)))
    .map((move) => ({ ...move, time: undefined }));
  return { format, game, rulesVersion, seats, setup, seed, opening, entries };
}
