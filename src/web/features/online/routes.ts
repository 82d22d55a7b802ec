import type { RouteObject } from 'react-router';

export const onlineRoutes: RouteObject[] = [
  { path: '/online', lazy: async () => ({ Component: (await import('./lobby/online-page.tsx')).OnlinePage }) },
  {
    path: '/online/quick',
    lazy: async () => ({ Component: (await import('../../games/mythos/online/quick-match-page.tsx')).QuickMatchPage }),
  },
  {
    path: '/online/mythos',
    lazy: async () => ({ Component: (await import('../../games/mythos/online/new-table-page.tsx')).NewMythosTable }),
  },
  {
    path: '/online/draft',
    lazy: async () => ({ Component: (await import('../../games/mythos/online/new-draft-page.tsx')).NewDraftTable }),
  },
  {
    path: '/online/shippuden',
    lazy: async () => ({
      Component: (await import('../../games/shippuden/online/new-table-page.tsx')).NewShippudenTable,
    }),
  },
  { path: '/t/:code', lazy: async () => ({ Component: (await import('./room/table-page.tsx')).TablePage }) },
];
