import { type Outcome, verdictOf } from '../core/outcome.ts';
import type { GameRecord } from '../core/record.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import type { MatchStatus } from '../protocol/messages.ts';

/** E7.1. */
const WINS_NEEDED = 2;

/** Whether this game was forfeited together with the rest of its match. */
function endsMatch<G extends GameTypes>({ entries }: GameRecord<G>): boolean {
  const last = entries.at(-1);
  return last?.kind === 'call' && last.call.kind === 'concede' && last.call.match === true;
}

export function winsAfter<G extends GameTypes>(record: GameRecord<G>, outcome: Outcome | undefined): number[] {
  return record.seats.map((_, seat) => {
    const before = record.wins?.[seat] ?? 0;
    if (!outcome || verdictOf(outcome, seat) !== 'won') return before;
    return endsMatch(record) ? WINS_NEEDED : before + 1;
  });
}

export function chosenFirst<G extends GameTypes>(record: GameRecord<G>): Seat | undefined {
  const last = record.entries.at(-1);
  return last?.kind === 'nextGame' ? last.first : undefined;
}

export function matchStatus<G extends GameTypes>(
  record: GameRecord<G>,
  outcome: Outcome | undefined,
): MatchStatus | undefined {
  if (record.terms?.bestOf !== 3) return undefined;
  const wins = winsAfter(record, outcome);
  const game = (record.wins ?? []).reduce((sum, won) => sum + won, 1);
  const winner = wins.findIndex((won) => won >= WINS_NEEDED);
  if (!outcome) return { wins, game };
  if (winner >= 0) return { wins, game, winner };
  if (endsMatch(record)) return { wins, game };
  const next = chosenFirst(record);
  if (next !== undefined) return { wins, game, next };
  return { wins, game, chooser: wins.findIndex((_, seat) => verdictOf(outcome, seat) !== 'won') };
}

/** Whether another game follows the one that has just ended. */
export function matchGoesOn(match: MatchStatus | undefined): boolean {
  return match?.chooser !== undefined || match?.next !== undefined;
}
