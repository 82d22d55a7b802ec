import { defineConfig } from '@playwright/test';

const PORT = Number(process.env.TEST_PORT ?? 5229);
/** Set BASE_URL to test a server that is already running, such as `vite`. */
const { BASE_URL, CHROMIUM_PATH } = process.env;

export default defineConfig({
  testDir: 'tests/browser',
  projects: [
    { name: 'quick', testMatch: '*.spec.ts', testIgnore: '*.slow.spec.ts' },
    { name: 'slow', testMatch: '*.slow.spec.ts' },
  ],
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: BASE_URL ?? `http://127.0.0.1:${PORT}`,
    viewport: { width: 1366, height: 768 },
    // Only the tests of offline play want the whole app fetched behind each page.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    launchOptions: {
      executablePath: CHROMIUM_PATH || undefined,
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        // Fewer processes to pass each request and frame between.
        '--in-process-gpu',
        '--enable-features=NetworkServiceInProcess2',
        // Each context is a window, whose address bar and spare renderer cost more than most tests do.
        // This replaces Playwright's own list, so the last three repeat what matters of that.
        '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess,PaintHolding,HttpsUpgrades,OptimizationHints',
      ],
    },
  },
  // Playwright empties test-results before it starts the server, so each run has a new database.
  webServer: BASE_URL
    ? undefined
    : {
        command: `node dist/cli/main.js serve --port ${PORT} --data test-results/data`,
        env: { DATABASE_URL: '', REDIS_URL: '' },
        url: `http://127.0.0.1:${PORT}/healthz`,
      },
});
