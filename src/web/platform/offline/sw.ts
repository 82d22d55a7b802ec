// The service worker. Each release has a cache of its own, which lasts as long as any tab runs that release. So a
// new worker can take over at once, and no tab has to reload for it. Workbox's precache keeps only one release.
import { present } from '../../../core/assert.ts';
import { kindOfPath, REACH_PROBE } from '../site/addresses.ts';
import { HAS_SERVER } from '../site/site.ts';

// TypeScript's types for a worker cannot share a project with those for a page.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  /** Filled in by the build. A file whose name holds its hash has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: WorkerEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

/** Of a browser's six connections to a host, the rest stay free for the page. */
const LANES = 3;
const PATIENCE_MS = 4000;

const { scope } = self.registration;
const REVISIONS = new Map(self.__WB_MANIFEST.map(({ url, revision }) => [scope + url, revision]));
const PAGE = `${scope}index.html`;
/** Sites under other paths of this host share its caches. */
const PREFIX = `shinobi-table:release:1:${scope} `;
const RELEASE = PREFIX + present(REVISIONS.get(PAGE), 'revision of the page');
/** The networks' weights are large, so they are kept only for those who use them. Captures the game. */
const WEIGHTS = /\/assets\/networks-(\w+)-[^/]+$/;

function stored(url: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true });
}

/** A host in mid-upgrade may answer with another release's page, or with a page in place of a missing file. */
async function download(url: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(url, { cache, priority: 'low' });
  const isPage = response.headers.get('content-type')?.includes('html') ?? false;
  if (!response.ok || isPage !== (url === PAGE)) throw new Error(`The host does not have ${url}`);
  if (!isPage) return response;
  const text = await response.text();
  if (text.match(/assets\/[\w.-]+/g)?.some((file) => !REVISIONS.has(scope + file))) {
    throw new Error('The host’s page is of another release');
  }
  // A copy, since some hosts redirect index.html, and a redirected answer cannot open a page.
  return new Response(text, response);
}

/** The games whose weights an earlier release has kept. */
async function gamesLearnt(): Promise<string[]> {
  const releases = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(releases.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().flatMap(({ url }) => WEIGHTS.exec(url)?.[1] ?? []);
}

/** The first page may have fetched them before there was a worker to see it. */
function isInBrowsersCache(url: string): Promise<boolean> {
  return fetch(url, { cache: 'only-if-cached', mode: 'same-origin' }).then(
    ({ ok }) => ok,
    () => false,
  );
}

async function wantedFiles(): Promise<[url: string, revision: string | null][]> {
  const learnt = await gamesLearnt();
  const files = new Map(REVISIONS);
  for (const url of REVISIONS.keys()) {
    const game = WEIGHTS.exec(url)?.[1];
    if (game && !learnt.includes(game) && !(await isInBrowsersCache(url))) files.delete(url);
  }
  return [...files];
}

async function keptWeights(url: string): Promise<Response> {
  const kept = await stored(url);
  if (kept) return kept;
  const response = await download(url, 'default');
  // A full disk must not stop the game.
  await (await caches.open(RELEASE)).put(url, response.clone()).catch(console.warn);
  return response;
}

async function install(): Promise<void> {
  const cache = await caches.open(RELEASE);
  const files = await wantedFiles();
  const lane = async (): Promise<void> => {
    for (let file = files.pop(); file; file = files.pop()) {
      const [url, revision] = file;
      const response = revision ? download(url, 'no-cache') : ((await stored(url)) ?? download(url, 'default'));
      await cache.put(url, await response);
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  await self.skipWaiting();
}

/** Each tab holds a lock that is named after its first script. */
async function dropUnusedReleases(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  const { held = [] } = await navigator.locks.query();
  const scripts = held.flatMap(({ name }) => (name?.startsWith(scope) ? [name] : []));
  // A tab that is still starting has yet to say which release it runs.
  if (scripts.length < tabs.length) return;
  for (const release of await caches.keys()) {
    if (!release.startsWith(PREFIX) || release === RELEASE) continue;
    const found = await Promise.all(scripts.map((script) => stored(script, release)));
    const nextIsComing = self.registration.installing ?? self.registration.waiting;
    if (!nextIsComing && !found.some(Boolean)) await caches.delete(release);
  }
}

function probeServer(): Promise<Response> {
  return fetch(`${scope}healthz`).then(
    () => Response.json(true),
    () => Response.json(false),
  );
}

/** Undefined if the server is silent, or if a proxy speaks for it. */
async function fromServer(request: Request): Promise<Response | undefined> {
  const answer = fetch(request).then(
    (response) => (response.status < 500 ? response : undefined),
    () => undefined,
  );
  return Promise.race([answer, new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** Undefined leaves the request to the browser. */
function answerTo(request: Request): Promise<Response> | undefined {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  if (request.method !== 'GET' || !url.startsWith(scope)) return undefined;
  const from = async (file: string, release?: string): Promise<Response> =>
    (await stored(file, release)) ?? fetch(request);
  if (WEIGHTS.test(url)) return keptWeights(url);
  if (url.startsWith(`${scope}assets/`)) return from(url);
  if (REVISIONS.has(url)) return from(url, RELEASE);
  if (url === scope + REACH_PROBE) return probeServer();
  if (request.mode !== 'navigate') return undefined;
  if (!HAS_SERVER) return url === scope ? from(PAGE, RELEASE) : undefined;
  const kind = kindOfPath(pathname);
  if (kind === 'onlinePage') return fromServer(request).then((page) => page ?? from(PAGE, RELEASE));
  return kind === 'offlinePage' ? from(PAGE, RELEASE) : undefined;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(dropUnusedReleases()));
self.addEventListener('fetch', (event) => {
  const answer = answerTo(event.request);
  if (answer) event.respondWith(answer);
});
