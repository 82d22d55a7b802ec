import { type GameRecord, keptMoves } from '../core/record.ts';
import type { Narrator } from '../games/outcome-words.ts';
import { engineOf, type GameId } from '../games/registry.ts';

/** The game's log with nothing hidden, a sentence a line. */
export async function logOf(record: GameRecord, narrator: Narrator): Promise<string[]> {
  const { log } = await engineOf(record.game as GameId).loadCommandLine();
  const events = [record.opening, ...keptMoves(record)].flatMap((move) => move.events);
  return log(events, narrator, record);
}
