import type { RouteObject } from 'react-router';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const onlineRoutes: RouteObject[] = [
  lazyPage('/online', async () => (await import('./lobby/online-page.tsx')).OnlinePage),
  lazyPage('/t/:code', async () => (await import('./room/table-page.tsx')).TablePage),
];
