import type { RouteObject } from 'react-router';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const accountRoutes: RouteObject[] = [
  lazyPage('/account', async () => (await import('./account-page.tsx')).AccountPage),
  lazyPage('/account/recover', async () => (await import('./recover-page.tsx')).RecoverPage),
];
