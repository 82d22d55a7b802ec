import { cpus } from 'node:os';
import { measure } from './measure.js';

const RUNS = [
  { game: 'mythos --sets 1', bots: 'random,random', games: 100_000 },
  { game: 'mythos --sets 1,2', bots: 'random,random', games: 100_000 },
  { game: 'mythos --sets 1,2', bots: 'genin,random', games: 500 },
  { game: 'shippuden', bots: 'genin,genin', games: 20_000 },
];

console.log(`One thread; Node ${process.versions.node} on ${cpus()[0]?.model}`);
for (const { game, bots, games } of RUNS) {
  const command = `simulate ${game} --games ${games} --seed bench --bots ${bots} --threads 1`;
  const { report, cpuSeconds, megabytes } = measure(command);
  console.log(`\n${game}, ${bots}: ${games} games, wins ${report.wins.join(' to ')}`);
  console.log(`  games per CPU second  ${Math.round(games / cpuSeconds)}`);
  console.log(`  decisions per game    ${(report.decisions / games).toFixed(1)}`);
  console.log(`  peak memory           ${megabytes} MB`);
}
