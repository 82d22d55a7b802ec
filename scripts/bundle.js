import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import * as vite from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));

export async function bundleCommandLine(outdir) {
  await rm(outdir, { recursive: true, force: true });
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ['src/cli/main.ts', 'src/cli/*-worker.ts'],
    outdir,
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    logLevel: 'warning',
  });
}

export async function bundle() {
  await bundleCommandLine(join(root, 'dist/cli'));
  await vite.build({ configFile: join(root, 'vite.config.ts'), logLevel: 'warn' });
}
