import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';

/** These replace modules or globals, so each file needs a process of its own. */
const ISOLATED = [
  'tests/online/secrets.test.ts',
  'tests/server/decks.test.ts',
  'tests/revisions/later-revision.test.ts',
  'tests/web/**/*.test.ts',
];

/** These wait out real faults and real clocks, so `npm run test:slow` runs them. */
const SLOW = ['tests/**/*.slow.test.ts'];

/** These run on SQLite in `npm test`, and on PostgreSQL too in `npm run test:slow`. */
const ON_EACH_DATABASE = [
  'tests/people/people.test.ts',
  'tests/server/databases.test.ts',
  'tests/faults/repeats.test.ts',
  'tests/server/alerts/nodes.test.ts',
  'tests/server/clubs/clubs.test.ts',
  'tests/server/seasons/seasons.test.ts',
];

const COMPONENTS = ['tests/components/*.test.ts'];

const common = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      // Loading and warming up the cards and the server afresh for every file took longer than the tests.
      {
        test: {
          ...common,
          name: 'shared',
          include: ['tests/**/*.test.ts'],
          exclude: [...ISOLATED, ...SLOW, ...COMPONENTS],
          isolate: false,
        },
      },
      { test: { ...common, name: 'isolated', include: ISOLATED, exclude: SLOW } },
      {
        plugins: [icons({ compiler: 'jsx', jsx: 'react', scale: 1 })],
        test: {
          ...common,
          name: 'components',
          include: COMPONENTS,
          environment: 'jsdom',
          setupFiles: 'tests/components/setup.ts',
        },
      },
      { test: { ...common, name: 'slow', include: [...SLOW, ...ON_EACH_DATABASE], provide: { withPostgres: true } } },
    ],
  },
});
