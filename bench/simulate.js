import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const RUNS = [
  { game: 'mythos --sets 1', bots: 'random,random', games: 100_000 },
  { game: 'mythos --sets 1,2', bots: 'random,random', games: 100_000 },
  { game: 'mythos --sets 1,2', bots: 'genin,random', games: 500 },
  { game: 'shippuden', bots: 'genin,genin', games: 20_000 },
];

const main = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const reporter = new URL('report-usage.js', import.meta.url).href;

console.log(`One thread; Node ${process.versions.node} on ${cpus()[0]?.model}`);
for (const { game, bots, games } of RUNS) {
  const command = `simulate ${game} --games ${games} --seed bench --bots ${bots} --threads 1 --json`;
  const { status, output } = spawnSync(process.execPath, ['--import', reporter, main, ...command.split(' ')], {
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  if (status !== 0) throw new Error(`Failed: shinobi ${command}`);
  const { decisions, wins } = JSON.parse(output[1]);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  console.log(`\n${game}, ${bots}: ${games} games, wins ${wins.join(' to ')}`);
  console.log(`  games per CPU second  ${Math.round(games / ((userCPUTime + systemCPUTime) / 1e6))}`);
  console.log(`  decisions per game    ${(decisions / games).toFixed(1)}`);
  console.log(`  peak memory           ${Math.round((maxRSS * 1024) / 1e6)} MB`);
}
