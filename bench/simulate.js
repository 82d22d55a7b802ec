// Games per CPU second through `shinobi simulate`, start-up included. See docs/performance.md.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { countsIn } from './counts.js';
import { measure } from './measure.js';
import { spreadOf } from './spread.js';

const ROWS = [
  { game: 'mythos --sets 1', bots: 'random,random', games: 100_000 },
  { game: 'mythos --sets 1,2', bots: 'random,random', games: 100_000 },
  { game: 'mythos --sets 1,2', bots: 'genin,random', games: 500 },
  { game: 'shippuden', bots: 'genin,genin', games: 20_000 },
];

const { values } = parseArgs({ options: { runs: { type: 'string', default: '3' }, against: { type: 'string' } } });
const [runCount] = countsIn(values, 'runs');

function print(label, samples, digits = 0) {
  const [median, least, most] = Object.values(spreadOf(samples)).map((figure) => figure.toFixed(digits));
  console.log(`  ${label.padEnd(22)}${median} (${least} to ${most})`);
}

console.log(`One thread; Node ${process.versions.node} on ${cpus()[0]?.model}`);
for (const { game, bots, games } of ROWS) {
  // In turns with the other build, since the machine's speed drifts.
  const runs = Array.from({ length: runCount }, (_, run) => {
    const command = `simulate ${game} --games ${games} --seed bench${run} --bots ${bots} --threads 1`;
    const { cpuSeconds, report, megabytes } = measure(command);
    const lead = values.against && measure(command, values.against).cpuSeconds / cpuSeconds;
    return { speed: games / cpuSeconds, decisions: report.decisions / games, megabytes, lead };
  });
  const all = (figure) => runs.map((run) => run[figure]);
  console.log(`\n${game}, ${bots}: ${games} games`);
  print('games per CPU second', all('speed'));
  print('decisions per game', all('decisions'), 1);
  print('peak memory, MB', all('megabytes'));
  if (values.against) print('times the other build', all('lead'), 2);
}
