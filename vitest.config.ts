import { defineConfig, type Plugin } from 'vitest/config';

/** These replace modules or globals, so each file needs a process of its own. */
const ISOLATED = ['tests/online/secrets.test.ts', 'tests/server/decks.test.ts', 'tests/web/**/*.test.ts'];

/**
 * The runner turns each use of an import into a getter's call on a hash table, which the engines do millions of times.
 * Once a module has run, this makes its exports plain values. V8 lays out an object for speed once it is a prototype.
 */
const plainExports: Plugin = {
  name: 'plain-exports',
  enforce: 'post',
  transform: {
    filter: { id: /\/src\/(core|games|bots|analysis)\/.*\.ts$/ },
    handler: (code) => ({
      map: null,
      code: `${code}
        ;{
          for (const [name, value] of Object.entries(__vite_ssr_exports__)) {
            if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });
          }
          const heir = Object.create(__vite_ssr_exports__);
          for (let reads = 0; reads < 20; reads++) heir.nothing;
        }`,
    }),
  },
};

const common = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      // Loading and warming up the cards and the server afresh for every file took longer than the tests.
      {
        plugins: [plainExports],
        test: { ...common, name: 'shared', include: ['tests/**/*.test.ts'], exclude: ISOLATED, isolate: false },
      },
      { test: { ...common, name: 'isolated', include: ISOLATED } },
    ],
  },
});
