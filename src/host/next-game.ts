import { present } from '../core/assert.ts';
import type { Game } from '../core/game.ts';
import { outcomeOf } from '../core/outcome-of.ts';
import type { Seed } from '../core/random.ts';
import { type GameRecord, termsOf } from '../core/record.ts';
import type { GameTypes } from '../core/rules.ts';
import { type Agreement, openRecord } from './live-game.ts';
import { chosenFirst, winsAfter } from './match.ts';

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
  const wins = winsAfter(record, outcomeOf(game, record));
  return openRecord(game, setup, record.seats, seed, { terms: termsOf(record), wins, ...(deal && { deal }) });
}
