import type { RouteObject } from 'react-router';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const peopleRoutes: RouteObject[] = [
  lazyPage('/friends', async () => (await import('./friends-page.tsx')).FriendsPage),
  lazyPage('/friends/:link', async () => (await import('./link-page.tsx')).LinkPage),
];
