import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** `shinobi serve` as a process of its own. `main` is the built command line, and `runner` what starts it. */
export async function startNode(main, data, env = {}, options = {}) {
  const { runner = [process.execPath], stderr = 'inherit', port = 0 } = options;
  const [program, ...args] = [...runner, main, 'serve', '--port', String(port), '--data', data];
  const child = spawn(program, args, {
    env: { ...process.env, DATABASE_URL: '', REDIS_URL: '', LOG_LEVEL: 'error', ...env },
    stdio: ['pipe', 'pipe', stderr],
  });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const origin = String(line).match(/http:\S+/)?.[0];
  if (!origin) throw new Error('The server did not start');
  return {
    origin,
    child,
    hasExited: () => child.exitCode !== null || child.signalCode !== null,
    /** Resolves with the exit code. */
    async end(signal) {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** The figures that have no labels, by name, each added up over these nodes. */
export async function readMetrics(origins, token = undefined) {
  const headers = token && { authorization: `Bearer ${token}` };
  const sums = {};
  for (const origin of origins) {
    const response = await fetch(`${origin}/metrics`, { headers });
    if (!response.ok) throw new Error(`/metrics answered ${response.status}`);
    for (const [, name, value] of (await response.text()).matchAll(/^(\w+) (\S+)$/gm)) {
      sums[name] = (sums[name] ?? 0) + Number(value);
    }
  }
  return sums;
}
