import { createBrowserRouter, createHashRouter, createPath, Outlet, ScrollRestoration } from 'react-router';
import { accountRoutes } from '../account/routes.ts';
import { eventRoutes, scorekeeperRoute } from '../events/routes.ts';
import { FrontPage } from '../front/front-page.tsx';
import { learnRoutes } from '../learn/routes.ts';
import { limitedRoutes } from '../limited/routes.ts';
import { matchupRoutes } from '../matchups/routes.ts';
import { onlineRoutes } from '../online/routes.ts';
import { reviewRoute } from '../review/routes.ts';
import { ruleRoutes } from '../rules/routes.ts';
import { sandboxRoutes } from '../sandbox/routes.ts';
import { ownerRoutes } from '../shippuden/owners/routes.ts';
import { listGames } from '../solo/stored-games.ts';
import { workshopRoutes } from '../workshop/routes.ts';
import { ErrorPage, NotFoundPage } from './error-pages.tsx';
import { Notices } from './notices.tsx';
import { Loading } from './page.tsx';
import { PageProgress } from './page-progress.tsx';
import { HAS_SERVER } from './site.ts';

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
    ErrorBoundary: ErrorPage,
    HydrateFallback: Loading,
    children: [
      { path: '/', loader: listGames, Component: FrontPage },
      {
        path: '/mythos/setup',
        lazy: async () => ({ Component: (await import('../mythos/setup/setup-page.tsx')).SetupPage }),
      },
      {
        path: '/shippuden/setup',
        lazy: async () => ({ Component: (await import('../shippuden/setup/setup-page.tsx')).SetupPage }),
      },
      {
        path: '/play/:id',
        lazy: async () => {
          const { loadPlay, PlayPage } = await import('../solo/play-page.tsx');
          return { loader: loadPlay, Component: PlayPage };
        },
      },
      {
        path: '/replay/:id',
        lazy: async () => {
          const { loadReplay, ReplayPage } = await import('../solo/replay-page.tsx');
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
