// What a game finds wrong with the cards that someone brings, as it crosses the wire. Its words load with the game.
import type { CodedFinding } from './mythos/decks/coded-findings.ts';
import type { Obstacle } from './shippuden/obstacles.ts';
import type { Problem } from './shippuden/packs/faults.ts';

export type CardProblems =
  | { code: 'deckProblems'; params: { problems: CodedFinding[] } }
  | { code: 'boxProblems'; params: { problems: Obstacle[] } }
  | { code: 'packProblem'; params: { problem: Problem } };

export function isAboutCards(coded: { code: string }): coded is CardProblems {
  return ['deckProblems', 'boxProblems', 'packProblem'].includes(coded.code);
}

/** A sentence for each problem, or undefined for one that this release does not know. */
export async function sayCardProblems({ code, params }: CardProblems): Promise<(string | undefined)[]> {
  switch (code) {
    case 'deckProblems':
      return params.problems.map((await import('./mythos/decks/coded-findings.ts')).sayFinding);
    case 'boxProblems':
      return params.problems.map((await import('./shippuden/obstacles.ts')).sayObstacle);
    case 'packProblem':
      return [(await import('./shippuden/wording/pack-problems.ts')).problemText(params.problem)];
  }
}
