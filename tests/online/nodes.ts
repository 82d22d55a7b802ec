import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** `shinobi serve` as a process of its own. `main` is the built command line. */
export async function startNode(main, data, env = {}) {
  const child = spawn(process.execPath, [main, 'serve', '--port', '0', '--data', data], {
    env: { ...process.env, DATABASE_URL: '', REDIS_URL: '', LOG_LEVEL: 'error', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const origin = String(line).match(/http:\S+/)?.[0];
  if (!origin) throw new Error('The server did not start');
  return {
    origin,
    hasExited: () => child.exitCode !== null || child.signalCode !== null,
    /** Resolves with the exit code. */
    async end(signal) {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
