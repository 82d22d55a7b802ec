import { createBrowserRouter, Outlet, ScrollRestoration } from 'react-router';
import { FrontPage } from '../front/front-page.tsx';
import { loadPlay, PlayPage } from '../solo/play-page.tsx';
import { loadReplay, ReplayPage } from '../solo/replay-page.tsx';
import { listGames } from '../solo/stored-games.ts';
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
      { path: '*', Component: NotFoundPage },
    ],
  },
]);
