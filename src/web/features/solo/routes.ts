import type { RouteObject } from 'react-router';

export const soloRoutes: RouteObject[] = [
  {
    path: '/play/:id',
    lazy: async () => {
      const { loadPlay, PlayPage } = await import('./play-page.tsx');
      return { loader: loadPlay, Component: PlayPage };
    },
  },
];
