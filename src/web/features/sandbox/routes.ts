import type { RouteObject } from 'react-router';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const sandboxRoutes: RouteObject[] = [
  lazyPage('/sandbox', async () => (await import('./start-page.tsx')).StartPage),
  {
    path: '/sandbox/:game',
    lazy: async () => ({
      loader: (await import('./workbench.ts')).loadWorkbench,
      Component: (await import('./sandbox-page.tsx')).SandboxPage,
    }),
  },
];
