// Sets the review's chances against how fresh games ended: npm run bench:calibration -- [format] [games] [seed] [bot]
// docs/review.md explains the method.
import { percent, percentRange } from '../src/analysis/figures.ts';
import { ownTasksOf, reviewedOf } from '../src/analysis/review.ts';
import { chartOf } from '../src/analysis/review-turning-points.ts';
import { findingsOf } from '../src/analysis/review-work.ts';
import { type BotName, isBotName } from '../src/bots/bots.ts';
import { shareOfWin } from '../src/bots/search.ts';
import { present } from '../src/core/assert.ts';
import { fastRandom } from '../src/core/random.ts';
import { resultOf } from '../src/core/record.ts';
import { calibrationOf, type Forecast } from './calibration-figures.ts';
import { cpuSeconds, type Format, formatsAsked, selfPlayed } from './review-games.ts';

const RESAMPLES = 1000;

/** Neighbouring positions say much the same, so the time goes into more games: one of the review's tasks in `every` is done. */
const RUNS: Record<string, { games: number; every: number }> = {
  mythos: { games: 220, every: 18 },
  shippuden: { games: 200, every: 60 },
  'shippuden-4': { games: 200, every: 60 },
};

async function forecastsOf(format: Format, bot: BotName, seed: string, every: number): Promise<Forecast[]> {
  const record = await selfPlayed(format, bot, seed);
  const random = fastRandom(`positions ${seed}`);
  const seat = random.below(format.seats);
  const offset = random.below(every);
  const outcome = shareOfWin(present(resultOf(record), 'result'), seat);
  const reviewed = reviewedOf(format.game, record, seat);
  const tasks = ownTasksOf(reviewed).filter((_, place) => place % every === offset);
  const chart = chartOf(reviewed.storyOf(seat).moments, seat, await findingsOf(format.game, tasks));
  // Its last point is the result itself.
  return chart.slice(0, -1).flatMap((chance) => (chance === undefined ? [] : [{ chance, outcome }]));
}

const [only, count, seed = 'report', bot = 'jonin'] = process.argv.slice(2);
if (!isBotName(bot)) throw new Error(`No bot is called ${bot}.`);
for (const [name, format] of formatsAsked(only, count)) {
  const started = cpuSeconds();
  const { games: usual, every } = present(RUNS[name], 'run');
  const games: Forecast[][] = [];
  while (games.length < Number(count ?? usual))
    games.push(await forecastsOf(format, bot, `${name} ${seed} ${games.length}`, every));
  const found = calibrationOf(games, format.seats, RESAMPLES);
  const range = (ends: number[]): string => ends.map((end) => end.toFixed(2)).join(' to ');
  console.log(`\n${name}: ${games.length} games of ${bot}, ${games.flat().length} positions, seed ${seed}`);
  console.log('Shown     Positions  Mean shown     Won');
  for (const { from, positions, chance, outcome } of found.bins.filter((bin) => bin.positions > 0)) {
    const band = `${Math.round(100 * from)}-${Math.round(100 * from) + 10}%`;
    console.log(
      band.padEnd(9),
      String(positions).padStart(9),
      percent(chance).padStart(11),
      percent(outcome).padStart(7),
    );
  }
  console.log(`Expected calibration error ${percent(found.error)} (95% interval ${percentRange(found.errorRange)})`);
  console.log(`Luck alone would give ${percent(found.noise)}`);
  console.log(`Brier score ${found.brier.toFixed(3)}, against ${found.constantBrier.toFixed(3)} for an even share`);
  console.log(`Best further slope ${found.slope.toFixed(2)} (${range(found.slopeRange)})`);
  console.log(`Best further shift ${found.shift.toFixed(2)} (${range(found.shiftRange)})`);
  console.log(`${(cpuSeconds() - started).toFixed(0)} CPU seconds`);
}
