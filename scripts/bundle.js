import { existsSync } from 'node:fs';
import { copyFile, cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { enclose } from './enclose.js';

const root = fileURLToPath(new URL('..', import.meta.url));

const FOR_NODE = {
  absWorkingDir: root,
  bundle: true,
  loader: { '.md': 'text' },
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
};

/** Unlike an entry point, a chunk has a hash in its name. */
const CHUNK = /-[A-Z0-9]{8}\.js$/;

/** The library is built with the command, so that a bot which imports it shares the command's engine. */
export async function bundleCommandLine(outdir) {
  await rm(outdir, { recursive: true, force: true });
  await mkdir(outdir, { recursive: true });
  const { outputFiles } = await esbuild.build({
    ...FOR_NODE,
    entryPoints: ['src/cli/main.ts', 'src/cli/*-worker.ts', { in: 'src/library/index.ts', out: 'library' }],
    outbase: 'src/cli',
    outdir,
    splitting: true,
    write: false,
  });
  for (const { path, text } of outputFiles) {
    await writeFile(path, CHUNK.test(path) ? enclose(path, text) : text, {
      mode: text.startsWith('#!') ? 0o777 : 0o666,
    });
  }
  await copyFile(join(root, 'src/library/api.ts'), join(outdir, 'library.d.ts'));
  // For src/library/sage.ts, which cannot wait for an import.
  for (const game of await readdir(join(root, 'src/games'))) {
    const networks = `games/${game}/learned/networks.json`;
    if (existsSync(join(root, 'src', networks))) await cp(join(root, 'src', networks), join(outdir, '..', networks));
  }
}

/** Returns the bundle's path, which is inside the project so that it finds the packages. */
export async function bundleBenchmark(entry) {
  const outfile = join(root, 'node_modules/.cache', `${entry}.mjs`);
  await esbuild.build({ ...FOR_NODE, entryPoints: [entry], outfile });
  return outfile;
}

/** Takes Vite's options. */
export function bundleClient(options) {
  return vite.build({ configFile: join(root, 'vite.config.ts'), logLevel: 'warn', ...options });
}

export async function bundle() {
  await bundleCommandLine(join(root, 'dist/cli'));
  await bundleClient();
}
