import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const THIS_BUILD = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const reporter = new URL('report-usage.js', import.meta.url).href;

/** Runs a `shinobi` command, and measures its whole process. */
export function measure(command, main = THIS_BUILD) {
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', reporter, main, ...command.split(' '), '--json'],
    {
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    },
  );
  if (status !== 0) throw new Error(`Failed: shinobi ${command}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  return {
    report: JSON.parse(output[1]),
    seconds: (performance.now() - started) / 1000,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: Math.round((maxRSS * 1024) / 1e6),
  };
}
