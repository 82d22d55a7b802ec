import { type Outcome, verdictOf } from '../core/outcome.ts';
import type { GameRecord } from '../core/record.ts';
import type { Concession, GameTypes, Seat } from '../core/rules.ts';
import type { MatchStatus } from '../protocol/messages.ts';

/** E7.1. */
const WINS_NEEDED = 2;

/** The call that ended this game, if one did. */
export function concessionIn<G extends GameTypes>({ entries }: GameRecord<G>): Concession | undefined {
  const last = entries.findLast(({ kind }) => kind === 'call' || kind === 'choice');
  return last?.kind === 'call' && last.call.kind === 'concede' ? last.call : undefined;
}

export function gamesIn(wins: number[]): number {
  return wins.reduce((sum, won) => sum + won, 0);
}

/** `isSet` if an event gave the score as or after this game ended, so that there is nothing to add to it. */
function scoreIn<G extends GameTypes>(record: GameRecord<G>): { wins: number[]; isSet: boolean } {
  let [wins, isOver, isSet] = [record.wins ?? record.seats.map(() => 0), false, false];
  for (const entry of record.entries) {
    if (entry.kind === 'ruling' && entry.wins) [wins, isSet] = [entry.wins, isOver];
    else if (entry.kind === 'call' || entry.kind === 'choice') {
      isOver = entry.result !== undefined;
      if (entry.kind === 'call' && entry.call.kind === 'concede' && entry.call.wins)
        [wins, isSet] = [entry.call.wins, true];
    }
  }
  return { wins, isSet };
}

/** Without an outcome, the games won before this one. */
export function winsAfter<G extends GameTypes>(record: GameRecord<G>, outcome: Outcome | undefined): number[] {
  const { wins, isSet } = scoreIn(record);
  if (!outcome || isSet) return wins;
  return wins.map((before, seat) => {
    if (verdictOf(outcome, seat) !== 'won') return before;
    return concessionIn(record)?.match ? WINS_NEEDED : before + 1;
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
  if (!outcome) return { wins, game: gamesIn(wins) + 1 };
  const score = scoreIn(record);
  const game = gamesIn(score.wins) + (score.isSet ? 0 : 1);
  const isForfeited = concessionIn(record)?.match;
  const winner = wins.findIndex((won, seat) => (isForfeited ? verdictOf(outcome, seat) === 'won' : won >= WINS_NEEDED));
  if (winner >= 0 || isForfeited) return { wins, game: Math.max(1, game), ...(winner >= 0 && { winner }) };
  const next = chosenFirst(record);
  if (next !== undefined) return { wins, game, next };
  return { wins, game, chooser: wins.findIndex((_, seat) => verdictOf(outcome, seat) !== 'won') };
}

/** Whether another game follows the one that has just ended. */
export function matchGoesOn(match: MatchStatus | undefined): boolean {
  return match?.chooser !== undefined || match?.next !== undefined;
}
