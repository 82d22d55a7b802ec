// Taking rulings back, with whatever that means for a round that is over.
import { carryForward } from './carry-forward.ts';
import type { Fact } from './facts.ts';
import { resultOf, rulingsAt } from './match-result.ts';
import { bearsOn, type Given } from './rulings.ts';
import { isCurrent, type Match, matchOf, type Round, type Tournament, winnerOf } from './tournament.ts';

export function withdrawn({ id }: Given): Fact {
  return { kind: 'withdrawn', ruling: id };
}

/** E13.6. Going back to how the round ended, rather than to the last ruling standing, makes their order irrelevant. */
function corrections(tournament: Tournament, round: Round, match: Match, rulings: Set<Given>): Fact[] {
  const left = rulingsAt(tournament, match).filter((ruling) => !rulings.has(ruling));
  const decided = resultOf(round, match, left).outcome;
  const outcome = decided ?? match.closedAs ?? match.outcome;
  const carried = carryForward(tournament, round, match, winnerOf({ ...match, outcome }));
  if (decided) return carried;
  const { games } = match.entered;
  const place = { round: round.number, table: match.table };
  return [{ kind: 'result', ...place, games, losses: match.served, outcome, isKept: true }, ...carried];
}

export function withdrawing(tournament: Tournament, rulings: Given[]): Fact[] {
  const all = new Set(rulings);
  const mended = tournament.rounds.flatMap((round) => {
    if (isCurrent(tournament, round)) return [];
    const ruled = rulings.flatMap((ruling) =>
      'entrant' in ruling && bearsOn(ruling, round.number) ? (matchOf(round, ruling.entrant) ?? []) : [],
    );
    const played = [...new Set(ruled)].filter(({ players }) => players[1] !== null);
    return played.flatMap((match) => corrections(tournament, round, match, all));
  });
  return [...mended, ...rulings.map(withdrawn)];
}
