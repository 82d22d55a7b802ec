// What the client needs of a browser and jsdom lacks. Nothing is laid out, so the screen counts as a desktop's.
import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, expect, vi } from 'vitest';

vi.stubGlobal('matchMedia', (query) =>
  Object.assign(new EventTarget(), { matches: /prefers-reduced-motion(: reduce)?\)/.test(query) }),
);
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    unobserve() {}
    disconnect() {}
  },
);
// Node's would join this file's page to those of the other files.
vi.stubGlobal(
  'BroadcastChannel',
  class extends EventTarget {
    postMessage() {}
  },
);
vi.stubGlobal('scrollTo', () => {});
Element.prototype.scrollIntoView = () => {};
Element.prototype.scrollTo = () => {};

// The real bots, without the worker around them.
vi.mock('../../src/web/play/bots/run-bot.ts', async () => {
  const { answer, stopAfter } = await import('../../src/bots/answer.ts');
  const { fastRandom } = await import('../../src/core/random.ts');
  return { runBot: (request) => answer(request, fastRandom('components'), stopAfter(900)) };
});

beforeEach(() => {
  vi.spyOn(console, 'error').mockClear();
});
afterEach(() => {
  cleanup();
  expect(console.error).not.toHaveBeenCalled();
});
