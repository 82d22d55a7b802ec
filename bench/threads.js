// How `simulate` scales with threads, and whether its memory grows with the games. Run it on an idle machine.
import { availableParallelism, cpus } from 'node:os';
import { measure } from './measure.js';

// Long runs, since every thread spends its first seconds warming up the engine.
const RUNS = [
  { game: 'mythos', bots: 'random,random', games: 300_000 },
  { game: 'mythos', bots: 'genin,genin', games: 2000 },
  { game: 'mythos', bots: 'kage,genin', games: 20 },
];
const MEMORY_GAMES = 20_000;

const cores = availableParallelism();
console.log(`Node ${process.versions.node} on ${cores} cores of ${cpus()[0]?.model}`);
for (const { game, bots, games } of RUNS) {
  console.log(`\n${game}, ${bots}: ${games} games`);
  let one;
  for (const threads of new Set([1, 2, cores])) {
    const run = measure(`simulate ${game} --games ${games} --seed bench --bots ${bots} --threads ${threads}`);
    one ??= run;
    if (run.report.digest !== one.report.digest) throw new Error(`The digest differs on ${threads} threads`);
    console.log(
      `  --threads ${threads}  ${run.seconds.toFixed(1)} s, ${(one.seconds / run.seconds).toFixed(2)} times as fast`,
    );
  }
}

console.log('\nPeak memory for mythos, random,random, on every core');
for (const games of [MEMORY_GAMES, 10 * MEMORY_GAMES]) {
  console.log(`  ${games} games  ${measure(`simulate mythos --games ${games} --seed bench`).megabytes} MB`);
}
