// Plain JavaScript with no imports from packages, since this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program in the project's root, and says whether it succeeded. */
export function attempt(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

function run(command, args, options) {
  if (attempt(command, args, options)) return;
  console.error(`Failed: ${command} ${args.join(' ')}`);
  process.exit(1);
}

/** Runs the npm that started this script. */
export function npm(args, options) {
  const cli = process.env.npm_execpath;
  if (cli) run(process.execPath, [cli, ...args], options);
  else run('npm', args, options);
}

function modified(path) {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function install() {
  const hasBuildTools = existsSync(join(ROOT, 'node_modules/esbuild'));
  if (hasBuildTools && modified('node_modules/.package-lock.json') >= modified('package-lock.json')) return;
  console.error('Installing dependencies...');
  // As `prepare`, this inherits the settings of an outer install or pack, which may be global or a dry run.
  const here = ['--global=false', '--location=project', '--dry-run=false', '--prefix', ROOT];
  npm(['install', '--include=dev', '--ignore-scripts', '--no-save', ...here], { stdio: ['ignore', 2, 2] });
}

/** Prints nothing on standard output, which `npm pack` uses for the name of its file. */
export async function build() {
  install();
  console.error('Building...');
  const { bundle } = await import('./bundle.js');
  await bundle();
}

export async function buildStatic() {
  install();
  const { bundleClient } = await import('./bundle.js');
  await bundleClient({ mode: 'static' });
  console.error('The site is in dist-static. Copy that folder to any HTTPS host.');
}
