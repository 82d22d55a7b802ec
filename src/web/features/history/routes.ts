import type { RouteObject } from 'react-router';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const historyRoutes: RouteObject[] = [
  lazyPage('/history', async () => (await import('./history-page.tsx')).HistoryPage),
  lazyPage('/leaderboard', async () => (await import('./leaderboard-page.tsx')).LeaderboardPage),
];
