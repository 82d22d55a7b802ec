import type { RouteObject } from 'react-router';

export const limitedRoutes: RouteObject[] = [
  ...(['sealed', 'draft'] as const).map(
    (format): RouteObject => ({
      path: `/mythos/${format}`,
      lazy: async () => {
        const { loadStart, StartPage } = await import('./solo/start-page.tsx');
        return { loader: () => loadStart(format), Component: StartPage };
      },
    }),
  ),
  {
    path: '/mythos/limited/:id',
    lazy: async () => {
      const { loadRun, RunPage } = await import('./solo/run-page.tsx');
      return { loader: loadRun, Component: RunPage };
    },
  },
];
