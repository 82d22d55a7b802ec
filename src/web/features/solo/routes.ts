import type { RouteObject } from 'react-router';
import { fetchGameAhead } from '../../play/client/fetch-ahead.ts';

/** For while a game is being dealt. */
export function fetchPlayAhead(game: string): void {
  fetchGameAhead(game);
  void Promise.allSettled([import('./play-page.tsx')]);
}

export const soloRoutes: RouteObject[] = [
  {
    path: '/play/:id',
    lazy: async () => {
      const { loadPlay, PlayPage } = await import('./play-page.tsx');
      return { loader: loadPlay, Component: PlayPage };
    },
  },
];
