import type { GameRecord } from '../core/record.ts';
import type { GameTypes, Result, Seat } from '../core/rules.ts';
import type { MatchStatus } from '../protocol/messages.ts';

/** E7.1. */
const WINS_NEEDED = 2;

export function winsAfter<G extends GameTypes>({ seats, wins }: GameRecord<G>, result: Result | undefined): number[] {
  return seats.map((_, seat) => (wins?.[seat] ?? 0) + Number(result?.winners.includes(seat) ?? false));
}

export function chosenFirst<G extends GameTypes>(record: GameRecord<G>): Seat | undefined {
  const last = record.entries.at(-1);
  return last?.kind === 'nextGame' ? last.first : undefined;
}

export function matchStatus<G extends GameTypes>(
  record: GameRecord<G>,
  result: Result | undefined,
): MatchStatus | undefined {
  if (record.terms?.bestOf !== 3) return undefined;
  const wins = winsAfter(record, result);
  const game = (record.wins ?? []).reduce((sum, won) => sum + won, 1);
  const winner = wins.findIndex((won) => won >= WINS_NEEDED);
  if (!result) return { wins, game };
  if (winner >= 0) return { wins, game, winner };
  const next = chosenFirst(record);
  if (next !== undefined) return { wins, game, next };
  return { wins, game, chooser: wins.findIndex((_, seat) => !result.winners.includes(seat)) };
}
