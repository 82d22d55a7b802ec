import type { RouteObject } from 'react-router';

export const ownerRoutes: RouteObject[] = [
  {
    path: '/shippuden/packs',
    lazy: async () => ({ Component: (await import('./packs/packs-page.tsx')).PacksPage }),
  },
  {
    path: '/shippuden/packs/:id',
    lazy: async () => ({ Component: (await import('./packs/editor-page.tsx')).EditorPage }),
  },
  {
    path: '/shippuden/companion',
    lazy: async () => ({ Component: (await import('./companion/companion-page.tsx')).CompanionPage }),
  },
];
