// How `simulate` scales with threads, and whether its memory grows with the games. Run it on an idle machine.
import { availableParallelism, cpus } from 'node:os';
import { measure } from './measure.js';

// Long runs, since every thread spends its first seconds warming up the engine.
const RUNS = [
  { game: 'mythos', bots: 'random,random', games: 200_000 },
  { game: 'mythos', bots: 'kage,genin', games: 60 },
];

const cores = availableParallelism();
console.log(`Node ${process.versions.node} on ${cores} cores of ${cpus()[0]?.model}`);
for (const { game, bots, games } of RUNS) {
  console.log(`\n${game}, ${bots}: ${games} games`);
  let one;
  for (const threads of new Set([1, 2, cores])) {
    const run = measure(`simulate ${game} --games ${games} --seed bench --bots ${bots} --threads ${threads}`);
    one ??= run;
    if (run.report.digest !== one.report.digest) throw new Error(`The digest differs on ${threads} threads`);
    const speedUp = (one.seconds / run.seconds).toFixed(2);
    console.log(`  --threads ${threads}  ${run.seconds.toFixed(1)} s, ${speedUp} times as fast, ${run.megabytes} MB`);
  }
  const tenth = measure(`simulate ${game} --games ${games / 10} --seed bench --bots ${bots} --threads ${cores}`);
  console.log(`  a tenth of the games, on every core: ${tenth.megabytes} MB`);
}
