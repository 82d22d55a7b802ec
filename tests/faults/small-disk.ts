// A real file system of a few megabytes, which only the programs started through its `runner` can see.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished } from 'vitest';
import { temporaryFolder } from '../server/folders.ts';

/** For `describe.runIf`. */
export function canMount() {
  const works = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'small', tmpdir()]).status === 0;
  if (!works) console.warn('The tests of a full disk are left out: they need Linux with user namespaces.');
  return works;
}

export async function smallDisk(megabytes) {
  const folder = temporaryFolder();
  const bytes = megabytes * 2 ** 20;
  const mount = 'mount -t tmpfs -o size="$1" small "$0" && echo mounted && exec cat';
  const holder = spawn('unshare', ['-rm', 'sh', '-c', mount, folder, String(bytes)]);
  onTestFinished(() => {
    holder.kill();
    rmSync(folder, { recursive: true });
  });
  await once(holder.stdout, 'data');
  const fromOutside = `/proc/${holder.pid}/root${folder}`;
  const { blocks, bsize } = statfsSync(fromOutside);
  expect(blocks * bsize).toBe(bytes);
  return {
    folder,
    fromOutside,
    runner: ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'],
    fill: () => expect(() => writeFileSync(`${fromOutside}/ballast`, Buffer.alloc(bytes + 1))).toThrow('ENOSPC'),
    free: () => rmSync(`${fromOutside}/ballast`),
  };
}
