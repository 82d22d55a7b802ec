import { present } from '../core/assert.ts';
import type { Game } from '../core/game.ts';
import type { Seed } from '../core/random.ts';
import { type GameRecord, resultOf } from '../core/record.ts';
import type { GameTypes, Result, Seat } from '../core/rules.ts';
import type { MatchStatus } from '../protocol/messages.ts';
import { type Agreement, openRecord } from './live-game.ts';

/** E7.1. */
const WINS_NEEDED = 2;

function winsAfter<G extends GameTypes>({ seats, wins }: GameRecord<G>, result: Result | undefined): number[] {
  return seats.map((_, seat) => (wins?.[seat] ?? 0) + Number(result?.winners.includes(seat) ?? false));
}

function chosenFirst<G extends GameTypes>(record: GameRecord<G>): Seat | undefined {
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

/** E7.5, E7.10: a full new setup, started by whomever the loser chose. */
export function nextInMatch<G extends GameTypes>(
  game: Game<G>,
  record: GameRecord<G>,
  seed: Seed,
  deal?: Agreement['deal'],
): GameRecord<G> {
  const setup = present(game.withFirst, 'way to choose who starts')(
    record.setup,
    present(chosenFirst(record), 'choice of who starts'),
  );
  const wins = winsAfter(record, resultOf(record));
  return openRecord(game, setup, record.seats, seed, { terms: record.terms, wins, ...(deal && { deal }) });
}
