import { sameJson } from '../core/same-json.ts';
import { absorb, type Fact } from './facts.ts';
import { rankedEntrants } from './standings.ts';
import type { Tournament } from './tournament.ts';

const RERANKING: Fact['kind'][] = ['result', 'status', 'reseated', 'ruled', 'withdrawn'];

/** Adds the standings to facts that finish an event, or that correct a finished one. */
export function withFinalStandings(tournament: Tournament, facts: Fact[]): Fact[] {
  const ranks = (fact: Fact): boolean =>
    fact.kind === 'ended'
      ? fact.stage === 'finished'
      : tournament.stage === 'finished' && RERANKING.includes(fact.kind);
  if (!facts.some(ranks)) return facts;
  const after = structuredClone(tournament);
  for (const fact of facts) absorb(after, fact);
  const rows = rankedEntrants(after);
  return sameJson(rows, tournament.finalStandings) ? facts : [...facts, { kind: 'standings', rows }];
}
