// Times whole reviews on one thread, and tries their mistakes again: npm run bench:review -- [format] [games] [seed]
import { type Review, type Reviewed, reviewedOf, runReview } from '../src/analysis/review.ts';
import { costOf } from '../src/analysis/review-costs.ts';
import type { TurningPoint } from '../src/analysis/review-turning-points.ts';
import { findingsOf, reviewerOf } from '../src/analysis/review-work.ts';
import { meanOf } from '../src/bots/search.ts';
import { present } from '../src/core/assert.ts';
import { fastRandom } from '../src/core/random.ts';
import { isSameChoice } from '../src/core/same-choice.ts';
import { cpuSeconds, formatsAsked, selfPlayed } from './review-games.ts';

/** What a mistake costs by a new search, in worlds that the review never saw. */
async function costAgain({ game, storyOf }: Reviewed, { seat, mistake }: TurningPoint): Promise<number> {
  const { at, verdict } = present(mistake, 'mistake');
  const { view, decided } = present(storyOf(seat).moments[at], 'moment');
  const { decision, choice } = present(decided, 'decision');
  const { sage } = await reviewerOf(game);
  const turn = { seat, decision, view: () => view, random: fastRandom(`once more ${at}`) };
  const plans = sage.weigh(turn, { include: [verdict.best, choice] });
  const chanceOf = (wanted: unknown): number =>
    present(
      plans.find((plan) => isSameChoice(plan.choice, wanted)),
      'plan',
    ).chance;
  return chanceOf(verdict.best) - chanceOf(choice);
}

const [only, count, seed = 'timing'] = process.argv.slice(2);
for (const [name, format] of formatsAsked(only, count)) {
  const { game, seats } = format;
  const seconds: string[] = [];
  const costs: { listed: number; again: number }[] = [];
  let [decisions, others, swings] = [0, 0, 0];
  for (let number = 0; number < Number(count ?? 2); number++) {
    // Genin's games have mistakes to confirm, which is the slow part.
    const record = await selfPlayed(format, 'genin', `${name} ${seed} ${number}`);
    const started = cpuSeconds();
    const reviewed = reviewedOf(game, record, number % seats);
    let own = 0;
    let latest: Review | undefined;
    await runReview(reviewed, { lanes: () => 1, play: ({ tasks }) => findingsOf(game, tasks) }, (review) => {
      latest = review;
      if (review.stage === 'own') own = cpuSeconds() - started;
    });
    seconds.push(`${(cpuSeconds() - started).toFixed(1)} (${own.toFixed(1)})`);
    const { verdicts, turningPoints } = present(latest, 'review');
    decisions += verdicts.filter(Boolean).length;
    for (const point of turningPoints) {
      if (!point.mistake) swings++;
      else if (point.seat !== reviewed.seat) others++;
      else costs.push({ listed: costOf(point.mistake.verdict), again: await costAgain(reviewed, point) });
    }
  }
  const mean = (part: 'listed' | 'again'): string => (100 * meanOf(costs.map((cost) => cost[part]))).toFixed(1);
  const held = costs.filter(({ again }) => again > 0).length;
  console.log(`\n${name}: CPU seconds for each review (and for the player's own part): ${seconds.join(', ')}`);
  console.log(
    `${decisions} decisions, ${costs.length} listed as mistakes, of which ${held} lost again in a new search`,
  );
  if (costs.length > 0)
    console.log(`Their mean cost: ${mean('listed')} points as listed, ${mean('again')} in the new search`);
  console.log(`${others} mistakes of other players, and ${swings} swings`);
}
