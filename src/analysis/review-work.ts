// What a worker does for a review.
import { weigherFor } from '../bots/sage/weigher.ts';
import { present } from '../core/assert.ts';
import type { Game } from '../core/game.ts';
import type { GameTypes } from '../core/rules.ts';
import type { ReviewTask } from './review.ts';
import type { Finding } from './review-turning-points.ts';
import { type Choosing, chanceAt, type Explained, explainAt, type Reviewer, verdictAt } from './review-verdicts.ts';

export async function reviewerOf<G extends GameTypes>(game: Game<G>): Promise<Reviewer<G>> {
  return { game, sage: await weigherFor(game) };
}

function choosingAt<G extends GameTypes>({ seat, seats, view, at, decided }: ReviewTask<G>): Choosing<G> {
  return { seat, seats, view, decided: present(decided, 'decision'), seed: `verdict ${at}` };
}

export async function findingsOf<G extends GameTypes>(game: Game<G>, tasks: ReviewTask<G>[]): Promise<Finding<G>[]> {
  const reviewer = await reviewerOf(game);
  return tasks.map((task) => {
    const { seat, at, decided, suspicion } = task;
    if (decided) return { seat, at, verdict: verdictAt(reviewer, choosingAt(task), suspicion) };
    return { seat, at, chance: chanceAt(reviewer, task) };
  });
}

export interface ExplainRequest<G extends GameTypes = GameTypes> {
  task: ReviewTask<G>;
  /** Another move to judge there. */
  tried?: G['choice'];
}

export async function explanationOf<G extends GameTypes>(
  game: Game<G>,
  { task, tried }: ExplainRequest<G>,
): Promise<Explained<G>> {
  return explainAt(await reviewerOf(game), choosingAt(task), tried);
}
