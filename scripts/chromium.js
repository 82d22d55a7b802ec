import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, npm } from './steps.js';

/** The shell has no windows to draw, which makes the tests about a seventh quicker. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function installWithApt() {
  const asRoot = process.getuid?.() === 0;
  if (!onPath('apt-get') || !(asRoot || onPath('sudo'))) return;
  // Without a terminal, sudo must fail instead of waiting for a password.
  const sudo = asRoot ? [] : ['sudo', ...(process.stdin.isTTY ? [] : ['-n'])];
  const [command, ...prefix] = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  console.error('Installing Chromium with apt...');
  attempt(command, [...prefix, 'update']);
  attempt(command, [...prefix, 'install', '--yes', '--no-install-recommends', 'chromium']);
}

/** The path of a Chromium for the browser tests, installed first if the machine has none. */
export async function chromiumPath() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names a file that does not exist: ${chosen}`);
  const downloaded = (await import('@playwright/test')).chromium.executablePath();
  const find = () =>
    [chosen, ...NAMES.map(onPath), ...USUAL_PLACES, downloaded].find((path) => path && existsSync(path));
  if (!find()) installWithApt();
  if (!find()) npm(['exec', '--', 'playwright', 'install', '--no-shell', 'chromium']);
  return find();
}
