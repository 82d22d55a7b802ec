import type { RouteObject } from 'react-router';

export const matchupRoutes: RouteObject[] = [
  {
    path: '/mythos/matchups',
    lazy: async () => ({ Component: (await import('./matchups-page.tsx')).MatchupsPage }),
  },
];
