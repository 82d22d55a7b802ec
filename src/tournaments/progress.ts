// What an event waits for, and what comes next.
import { usesPools } from './decklists.ts';
import { bracketFor, needsDecklist } from './settings.ts';
import {
  type Entrant,
  fieldOf,
  hasEnded,
  isAccepted,
  isComplete,
  planOf,
  type Round,
  type Tournament,
  winnerOf,
} from './tournament.ts';

export type EventStep =
  | { do: 'beginBuilding' | 'finish' }
  /** `top` for a round of the cut. */
  | { do: 'pair'; round: number; top?: number }
  | { do: 'begin' | 'awaitResults'; round: number };

function afterRound(tournament: Tournament, round: Round): EventStep {
  const field = fieldOf(tournament);
  const pair = { do: 'pair', round: round.number + 1 } as const;
  if (round.top !== undefined) {
    const stillIn = round.matches.filter((match) => field.some(({ id }) => id === winnerOf(match)));
    return round.top > 2 && stillIn.length > 0 ? { ...pair, top: round.top / 2 } : { do: 'finish' };
  }
  const { rounds, cut } = planOf(tournament);
  if (field.length < 2) return { do: 'finish' };
  if (round.number < rounds) return pair;
  return cut > 0 ? { ...pair, top: Math.min(cut, bracketFor(field.length)) } : { do: 'finish' };
}

/** Undefined once the event is over. */
export function nextStep(tournament: Tournament): EventStep | undefined {
  const { stage, settings, rounds } = tournament;
  const round = rounds.at(-1);
  if (hasEnded(stage)) return undefined;
  if (!round) {
    const mustBuild = stage === 'registration' && settings.format !== 'constructed';
    const bracket = tournament.seeding?.use === 'bracket' && { top: planOf(tournament).cut };
    return mustBuild ? { do: 'beginBuilding' } : { do: 'pair', round: 1, ...bracket };
  }
  if (isComplete(round)) return afterRound(tournament, round);
  return { do: round.begunAt === undefined ? 'begin' : 'awaitResults', round: round.number };
}

/** Those checked in who keep round 1 from being paired. A bot, or anyone with a pool, is given a deck then. */
export function withoutDeck(tournament: Tournament): Entrant[] {
  const { settings } = tournament;
  return fieldOf(tournament).filter(({ decklist, bot, pool }) => {
    if (usesPools(settings)) return !pool;
    return needsDecklist(settings) && !isAccepted(decklist) && !bot;
  });
}
