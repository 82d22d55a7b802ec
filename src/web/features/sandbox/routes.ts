import type { RouteObject } from 'react-router';

export const sandboxRoutes: RouteObject[] = [
  { path: '/sandbox', lazy: async () => ({ Component: (await import('./start-page.tsx')).StartPage }) },
  {
    path: '/sandbox/:game',
    lazy: async () => ({
      loader: (await import('./workbench.ts')).loadWorkbench,
      Component: (await import('./sandbox-page.tsx')).SandboxPage,
    }),
  },
];
