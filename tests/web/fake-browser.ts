import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { IDBFactory } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';

/** Gives the test empty storage. Returns the window, for sending it events. */
export function emptyBrowser() {
  const window = new EventTarget();
  // As in a browser, the keys are the object's own properties.
  const localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => Object.assign(localStorage, { [key]: value }),
    removeItem: (key) => delete localStorage[key],
  });
  Dexie.dependencies.indexedDB = new IDBFactory();
  vi.stubGlobal('indexedDB', Dexie.dependencies.indexedDB);
  vi.stubGlobal('localStorage', localStorage);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
  onTestFinished(() => {
    vi.unstubAllGlobals();
  });
  return window;
}
