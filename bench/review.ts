// Times whole reviews on one thread, and tries their mistakes again: npm run bench:review -- [format] [games] [seed]
import { type Flagged, findingsOf, type Review, type Reviewed, runReview } from '../src/analysis/review.ts';
import { storyOf } from '../src/analysis/review-moments.ts';
import { meanOf, outcomeOf, searchFor } from '../src/bots/search.ts';
import { present } from '../src/core/assert.ts';
import { fastRandom } from '../src/core/random.ts';
import type { GameTypes } from '../src/core/rules.ts';
import { cpuSeconds, formatsAsked, selfPlayed } from './review-games.ts';

const WORLDS = 128;

/** Whether the better move still comes out ahead, in worlds that the review never saw. */
function holds({ game, moments, seat }: Reviewed<GameTypes>, { at, better }: Flagged): boolean {
  const { view, decided } = present(moments[at], 'moment');
  const turn = { seat, view: () => view, random: fastRandom(`once more ${at}`) };
  const search = searchFor(game.rules, present(game.heuristics, 'heuristics'), turn);
  const gains = Array.from({ length: WORLDS }, search.imagine).map(
    (world) => outcomeOf(search, world, [better]) - outcomeOf(search, world, [decided?.choice]),
  );
  return meanOf(gains) > 0;
}

const [only, count, seed = 'timing'] = process.argv.slice(2);
for (const [name, format] of formatsAsked(only, count)) {
  const { game, seats } = format;
  const seconds: number[] = [];
  let [decisions, listed, held] = [0, 0, 0];
  for (let number = 0; number < Number(count ?? 4); number++) {
    // Genin's games have mistakes to confirm, which is the slow part.
    const record = selfPlayed(format, 'genin', `${name} ${seed} ${number}`);
    const seat = number % seats;
    const started = cpuSeconds();
    const reviewed = { game, seat, seats, ...storyOf(game, record, seat) };
    const reports: Review[] = [];
    await runReview(reviewed, { lanes: () => 1, play: async (job) => findingsOf(game, job) }, (report) =>
      reports.push(report),
    );
    seconds.push(cpuSeconds() - started);
    const { mistakes, judged } = present(reports.at(-1), 'review');
    decisions += judged;
    listed += mistakes.length;
    held += mistakes.filter((mistake) => holds(reviewed, mistake)).length;
  }
  console.log(`\n${name}: CPU seconds for one player's review: ${seconds.map((each) => each.toFixed(1)).join(', ')}`);
  console.log(`${decisions} decisions, ${listed} listed as mistakes, of which ${held} lost again in new worlds`);
}
