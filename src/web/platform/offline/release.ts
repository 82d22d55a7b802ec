// Keeps the app for use offline, and notices when this tab's release is no longer the latest.
import { present } from '../../../core/assert.ts';
import { publicFile } from '../site/site.ts';
import { observable } from '../storage/observable.ts';

/** Time for the first page to fetch all that it wants, before the rest of the app is fetched behind it. */
const HEAD_START_MS = 1500;

/** In sessionStorage, so that each tab reloads for itself. */
const REPLACED_KEY = 'shinobi-table:replaced:1';

/** Whether a reload would bring another release. */
export const updateReady = observable(false);

/** A service worker takes charge only once it has every file. */
export const keptOffline = observable(false);

/** Its name holds a hash of the whole release. */
function firstScript(): string {
  return present(document.querySelector<HTMLScriptElement>('script[src*="assets/"]'), 'first script').src;
}

/** The first script of another release, if a reload would bring one: from the service worker, or else the host. */
async function lookForUpdate(): Promise<string | undefined> {
  const page = await fetch(publicFile('index.html'), { cache: 'no-cache' }).then(
    (response) => (response.ok ? response.text() : ''),
    () => '',
  );
  const latest = /assets\/[\w.-]+\.js/.exec(page)?.[0];
  if (latest === undefined) return undefined;
  updateReady.set(!firstScript().endsWith(latest));
  return updateReady.get() ? latest : undefined;
}

/**
 * For when a script failed to load. Without a service worker, an upgrade takes the old release's scripts away, and
 * only a reload mends that. It is tried once for each pair of releases.
 */
export async function reloadIfReplaced(): Promise<void> {
  const latest = await lookForUpdate();
  const step = latest && `${firstScript()} ${latest}`;
  if (!step || sessionStorage.getItem(REPLACED_KEY) === step) return;
  sessionStorage.setItem(REPLACED_KEY, step);
  location.reload();
}

async function install(workers: ServiceWorkerContainer): Promise<void> {
  await workers.register(publicFile('sw.js'));
  // Asks it to drop the releases that no tab runs.
  workers.controller?.postMessage('tidy');
}

async function checkAgain(): Promise<void> {
  if (document.hidden || !navigator.onLine) return;
  const registration = await navigator.serviceWorker?.getRegistration();
  await (registration ? registration.update() : lookForUpdate());
}

export function followReleases(): void {
  const warn = (error: unknown): void => console.warn('Could not bring the offline copy up to date', error);
  addEventListener('vite:preloadError', reloadIfReplaced);
  // An installed app may be left open for weeks.
  document.addEventListener('visibilitychange', () => checkAgain().catch(warn));
  // Browsers withhold service workers on plain HTTP.
  if (!('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  // Held until this tab closes, it tells the worker to keep this release's files.
  navigator.locks.request(firstScript(), { mode: 'shared' }, () => new Promise(() => {})).catch(warn);
  keptOffline.set(workers.controller !== null);
  workers.addEventListener('controllerchange', () => {
    keptOffline.set(true);
    void lookForUpdate();
  });
  addEventListener('load', () => setTimeout(() => install(workers).catch(warn), HEAD_START_MS));
  addEventListener('online', () => install(workers).then(checkAgain).catch(warn));
}
