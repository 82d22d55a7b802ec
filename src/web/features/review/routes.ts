import type { RouteObject } from 'react-router';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const reviewRoutes: RouteObject[] = [
  {
    path: '/replay/:id',
    lazy: async () => {
      const { loadReplay, ReplayPage } = await import('./replay-page.tsx');
      return { loader: loadReplay, Component: ReplayPage };
    },
  },
  {
    path: '/review/:id/:part?',
    lazy: async () => {
      const { loadReplay } = await import('./replay-page.tsx');
      return { loader: loadReplay, Component: (await import('./review-page.tsx')).ReviewPage };
    },
  },
  lazyPage('/games/:id', async () => (await import('./past-game-page.tsx')).GamePage),
  lazyPage('/games/:id/replay', async () => (await import('./past-game-page.tsx')).GameReplayPage),
  lazyPage('/games/:id/review/:part?', async () => (await import('./past-game-page.tsx')).GameReviewPage),
];
