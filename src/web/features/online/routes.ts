import type { RouteObject } from 'react-router';

export const onlineRoutes: RouteObject[] = [
  { path: '/online', lazy: async () => ({ Component: (await import('./lobby/online-page.tsx')).OnlinePage }) },
  {
    path: '/online/quick',
    lazy: async () => ({ Component: (await import('./lobby/quick-match-page.tsx')).QuickMatchPage }),
  },
  {
    path: '/online/mythos',
    lazy: async () => ({ Component: (await import('../../games/mythos/online/mythos-table.tsx')).NewMythosTable }),
  },
  {
    path: '/online/draft',
    lazy: async () => ({ Component: (await import('../../games/mythos/online/draft-table.tsx')).NewDraftTable }),
  },
  {
    path: '/online/shippuden',
    lazy: async () => ({
      Component: (await import('../../games/shippuden/online/shippuden-table.tsx')).NewShippudenTable,
    }),
  },
  { path: '/t/:code', lazy: async () => ({ Component: (await import('./room/table-page.tsx')).TablePage }) },
];
