import { createBrowserRouter, createHashRouter, createPath, Outlet, ScrollRestoration } from 'react-router';
import { accountRoutes } from '../features/account/routes.ts';
import { eventRoutes, scorekeeperRoute } from '../features/events/routes.ts';
import { learnRoutes } from '../features/learn/routes.ts';
import { onlineRoutes } from '../features/online/routes.ts';
import { reviewRoute } from '../features/review/routes.ts';
import { ruleRoutes } from '../features/rules/routes.ts';
import { sandboxRoutes } from '../features/sandbox/routes.ts';
import { limitedRoutes } from '../games/mythos/limited/routes.ts';
import { matchupRoutes } from '../games/mythos/matchups/routes.ts';
import { workshopRoutes } from '../games/mythos/routes.ts';
import { ownerRoutes } from '../games/shippuden/routes.ts';
import { HAS_SERVER } from '../platform/site/site.ts';
import { loadValues } from '../platform/storage/stored-value.ts';
import { listGames } from '../play/saved/stored-games.ts';
import { NotFoundPage } from '../ui/page/error-pages.tsx';
import { Loading } from '../ui/page/page.tsx';
import { ErrorPage } from './error-page.tsx';
import { FrontPage } from './front-page/front-page.tsx';
import { Notices } from './notices.tsx';
import { PageProgress } from './page-progress.tsx';

export const router = (HAS_SERVER ? createBrowserRouter : createHashRouter)([
  {
    element: (
      <>
        <Outlet />
        <PageProgress />
        <Notices />
        {/* Every page opened by its address has the same key, and would get the scroll of the one before. */}
        <ScrollRestoration getKey={(place) => (place.key === 'default' ? createPath(place) : place.key)} />
      </>
    ),
    loader: loadValues,
    shouldRevalidate: () => false,
    ErrorBoundary: ErrorPage,
    HydrateFallback: Loading,
    children: [
      { path: '/', loader: listGames, Component: FrontPage },
      {
        path: '/mythos/setup',
        lazy: async () => ({ Component: (await import('../games/mythos/setup/setup-page.tsx')).SetupPage }),
      },
      {
        path: '/shippuden/setup',
        lazy: async () => ({ Component: (await import('../games/shippuden/setup/setup-page.tsx')).SetupPage }),
      },
      {
        path: '/play/:id',
        lazy: async () => {
          const { loadPlay, PlayPage } = await import('../features/solo/play-page.tsx');
          return { loader: loadPlay, Component: PlayPage };
        },
      },
      {
        path: '/replay/:id',
        lazy: async () => {
          const { loadReplay, ReplayPage } = await import('../features/review/replay-page.tsx');
          return { loader: loadReplay, Component: ReplayPage };
        },
      },
      reviewRoute,
      ...learnRoutes,
      ...ruleRoutes,
      ...matchupRoutes,
      ...workshopRoutes,
      ...limitedRoutes,
      ...ownerRoutes,
      ...sandboxRoutes,
      scorekeeperRoute,
      ...(HAS_SERVER ? [...onlineRoutes, ...accountRoutes, ...eventRoutes] : []),
      { path: '*', Component: NotFoundPage },
    ],
  },
]);
