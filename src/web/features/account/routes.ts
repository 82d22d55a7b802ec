import type { RouteObject } from 'react-router';

export const accountRoutes: RouteObject[] = [
  { path: '/account', lazy: async () => ({ Component: (await import('./account-page.tsx')).AccountPage }) },
  { path: '/account/recover', lazy: async () => ({ Component: (await import('./recover-page.tsx')).RecoverPage }) },
  { path: '/history', lazy: async () => ({ Component: (await import('../history/history-page.tsx')).HistoryPage }) },
  {
    path: '/leaderboard',
    lazy: async () => ({ Component: (await import('../history/leaderboard-page.tsx')).LeaderboardPage }),
  },
  { path: '/games/:id', lazy: async () => ({ Component: (await import('../review/past-game-page.tsx')).GamePage }) },
  {
    path: '/games/:id/replay',
    lazy: async () => ({ Component: (await import('../review/past-game-page.tsx')).GameReplayPage }),
  },
  {
    path: '/games/:id/review',
    lazy: async () => ({ Component: (await import('../review/past-game-page.tsx')).GameReviewPage }),
  },
];
