import { cleanup, render } from '@testing-library/react';
import { Dexie } from 'dexie';
import { IDBFactory } from 'fake-indexeddb';
import { createElement } from 'react';
import { expect, onTestFinished, vi } from 'vitest';

/** Draws the real client at an address. Its modules are imported here so that `reload` can renew them. */
export async function openPage(path: string) {
  const { QueryClientProvider } = await import('@tanstack/react-query');
  const { RouterProvider } = await import('react-router');
  const { createRouter } = await import('../../src/web/app/router.tsx');
  const { Slots } = await import('../../src/web/app/slots.tsx');
  const { queries } = await import('../../src/web/platform/api/api.ts');
  cleanup();
  history.replaceState(null, '', path);
  const router = createRouter();
  onTestFinished(() => router.dispose());
  // The first visit to a page compiles its modules.
  await vi.waitUntil(() => router.state.initialized, { timeout: 50_000, interval: 5 });
  const pages = createElement(Slots, null, createElement(RouterProvider, { router }));
  render(createElement(QueryClientProvider, { client: queries }, pages));
  // The host and the store change the page in their own time, as they do in a browser.
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
}

/** Forgets all that the client holds in memory, so that it has only what it stored. */
export async function reload(path = location.pathname) {
  vi.resetModules();
  await openPage(path);
}

export function firstVisit(path: string) {
  Dexie.dependencies.indexedDB = new IDBFactory();
  vi.stubGlobal('indexedDB', Dexie.dependencies.indexedDB);
  localStorage.clear();
  return reload(path);
}

export const expectAddress = (path: RegExp) => expect.poll(() => location.pathname, { timeout: 50_000 }).toMatch(path);

/** The stored record of the game that the page is showing. */
export async function shownRecord() {
  const { storedRecord } = await import('../../src/web/play/saved/stored-games.ts');
  return storedRecord(location.pathname.split('/').at(-1));
}
