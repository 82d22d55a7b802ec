// The one place where a record's outcome is worked out. See docs/accounts.md.
import type { Game } from './game.ts';
import { type Forfeit, type Outcome, outcomeFrom } from './outcome.ts';
import { type GameRecord, keptMoves } from './record.ts';
import { snapshotAfter } from './replay.ts';
import type { Concession, GameTypes, Result, Seat } from './rules.ts';

function forfeitsIn<G extends GameTypes>({ entries }: GameRecord<G>, last?: Concession): Map<Seat, Forfeit> {
  const forfeits = new Map<Seat, Forfeit>();
  for (const entry of entries) {
    if (entry.kind === 'standIn') forfeits.set(entry.seat, entry.left && !entry.absent ? 'conceded' : 'left');
    if (entry.kind === 'returned') forfeits.delete(entry.seat);
  }
  if (last?.absent) forfeits.set(last.seat, last.unclaimed ? 'left' : 'claimed');
  else if (last) forfeits.set(last.seat, 'conceded');
  return forfeits;
}

function ruled({ scores }: Result, { seat: against, ruling }: Concession): Outcome {
  const loses = (seat: Seat): boolean => ruling === 'allLose' || (ruling === 'loss' && seat === against);
  return { seats: scores.map((score, seat) => ({ place: loses(seat) ? scores.length : 1, reason: 'ruling', score })) };
}

/** Ignores any outcome that the record holds. Undefined while the game goes on, and for a draft, which nobody wins. */
export function workOutOutcome<G extends GameTypes>(game: Game<G>, record: GameRecord<G>): Outcome | undefined {
  const moves = keptMoves(record);
  const result = moves.at(-1)?.result;
  if (!result || result.winners.length === 0) return undefined;
  const calls = moves.flatMap((move) => (move.kind === 'call' ? [move.call] : []));
  const concession = calls.find((call) => call.kind === 'concede');
  if (concession?.ruling) return ruled(result, concession);
  let end: G['state'] | undefined;
  const outcome = outcomeFrom(result, {
    forfeits: forfeitsIn(record, concession),
    outOfTime: calls.flatMap((call) => (call.kind === 'outOfTime' ? [call.seat] : [])),
    tiebreak(seat) {
      if (!game.tiebreak) return Number(result.winners.includes(seat));
      end ??= game.rules.fromPosition(snapshotAfter(record, moves).position);
      return game.tiebreak(end, seat);
    },
  });
  return calls.some(({ kind }) => kind === 'time') ? { ...outcome, timeCalled: true } : outcome;
}

/** The one that the host kept with the last move. The first release kept none. */
export function outcomeOf<G extends GameTypes>(game: Game<G>, record: GameRecord<G>): Outcome | undefined {
  return keptMoves(record).at(-1)?.outcome ?? workOutOutcome(game, record);
}
