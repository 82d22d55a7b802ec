// Measures the Mythos card ratings, and checks the drafting bot that uses them. See docs/limited.md.
//   npm run bench:ratings -- rate [games] [seed]
//   npm run bench:ratings -- check [games] [seed]
import { writeFileSync } from 'node:fs';
import { percent, percentRange } from '../src/analysis/figures.ts';
import { winInterval } from '../src/analysis/tally.ts';
import { botWins, RIVALS } from './rate-check.ts';
import { fitRatings, heldOutFit } from './rate-fit.ts';
import { trialGame } from './rate-games.ts';

const RATINGS = 'src/games/mythos/limited/ratings.json';

function numbered<T>(games: number, play: (number: number) => T): T[] {
  return Array.from({ length: games }, (_, index) => play(index + 1));
}

function rate(games = 20_000, seed = 'ratings'): void {
  const played = numbered(games, (number) => trialGame(seed, number));
  writeFileSync(RATINGS, `${JSON.stringify(fitRatings(played), null, 2)}\n`);
  console.log(`Wrote ${RATINGS}. The fit explains ${percent(heldOutFit(played))} of the variance in held-out games.`);
}

function check(games = 800, seed = 'check'): void {
  for (const [name, build] of Object.entries(RIVALS)) {
    const wins = numbered(games, (number) => botWins(build, seed, number)).filter(Boolean).length;
    const rate = `${percent(wins / games)} (95% interval ${percentRange(winInterval(wins, games))})`;
    console.log(`Against random picks, ${name}: ${wins} of ${games} games, ${rate}`);
  }
}

const [task, count, seed] = process.argv.slice(2);
if ((task !== 'rate' && task !== 'check') || (count !== undefined && !/^[1-9]\d*$/.test(count))) {
  console.error('Give "rate" or "check", then perhaps a number of games and a seed.');
  process.exit(2);
}
({ rate, check })[task](count === undefined ? undefined : Number(count), seed);
