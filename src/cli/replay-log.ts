import { type GameRecord, standingMoves } from '../core/record.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Mythos } from '../games/mythos/types.ts';
import type { Narrator } from '../games/outcome-words.ts';
import type { GameId } from '../games/registry.ts';
import type { Shippuden } from '../games/shippuden/types.ts';

function eventsIn<G extends GameTypes>(record: GameRecord<G>): G['event'][] {
  return [record.opening, ...standingMoves(record)].flatMap(({ events }) => events);
}

const TELLERS: Record<GameId, (record: GameRecord, voice: Narrator) => Promise<string[]>> = {
  async mythos(record, voice) {
    const { logLine } = await import('../games/mythos/wording/log.ts');
    const { plain } = await import('../games/mythos/wording/phrase.ts');
    return eventsIn(record as GameRecord<Mythos>).map((event) => plain(logLine(event, voice)));
  },
  async shippuden(record, voice) {
    const { linesOf, logLine } = await import('../games/shippuden/wording/log.ts');
    const { plain } = await import('../games/shippuden/wording/phrase.ts');
    const played = record as GameRecord<Shippuden>;
    const { revision, packs } = played.opening.position;
    const teller = { ...voice, revision, packs };
    return linesOf(eventsIn(played), teller).map((line) => plain(logLine(line, teller)));
  },
};

/** The game's log with nothing hidden, a sentence a line. */
export function logOf(record: GameRecord, narrator: Narrator): Promise<string[]> {
  return TELLERS[record.game as GameId](record, narrator);
}
