import { createBrowserRouter, Outlet, ScrollRestoration } from 'react-router';
import { accountRoutes } from '../account/routes.ts';
import { eventRoutes } from '../events/routes.ts';
import { FrontPage } from '../front/front-page.tsx';
import { limitedRoutes } from '../limited/routes.ts';
import { matchupRoutes } from '../matchups/routes.ts';
import { onlineRoutes } from '../online/routes.ts';
import { ownerRoutes } from '../shippuden/owners/routes.ts';
import { loadPlay, PlayPage } from '../solo/play-page.tsx';
import { loadReplay, ReplayPage } from '../solo/replay-page.tsx';
import { listGames } from '../solo/stored-games.ts';
import { workshopRoutes } from '../workshop/routes.ts';
import { ErrorPage, NotFoundPage } from './error-pages.tsx';
import { Loading } from './page.tsx';

export const router = createBrowserRouter([
  {
    element: (
      <>
        <Outlet />
        <ScrollRestoration />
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
      { path: '/play/:id', loader: loadPlay, Component: PlayPage },
      { path: '/replay/:id', loader: loadReplay, Component: ReplayPage },
      ...matchupRoutes,
      ...workshopRoutes,
      ...limitedRoutes,
      ...ownerRoutes,
      ...onlineRoutes,
      ...accountRoutes,
      ...eventRoutes,
      { path: '*', Component: NotFoundPage },
    ],
  },
]);
