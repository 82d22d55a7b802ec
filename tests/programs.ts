// The programs outside Node that some tests need.
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export function findProgram(program) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    ...process.env.PATH.split(delimiter),
    // Debian's nginx, which is on the PATH of root alone.
    '/usr/sbin',
  ];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** Whether the tests that need these programs can run. In CI a missing program is a failure. */
export function installed(...programs) {
  const missing = programs.filter((program) => !findProgram(program));
  if (missing.length === 0) return true;
  const reason = `${missing.join(' and ')} not on PATH (.ci/run names the Debian packages)`;
  if (process.env.CI) throw new Error(reason);
  console.warn(`Some tests are left out: ${reason}`);
  return false;
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
