import './games.ts';
import {
  createBrowserRouter,
  createHashRouter,
  createPath,
  type DataRouter,
  Outlet,
  type RouteObject,
  ScrollRestoration,
} from 'react-router';
import { accountRoutes } from '../features/account/routes.ts';
import { eventRoutes } from '../features/events/routes.ts';
import { historyRoutes } from '../features/history/routes.ts';
import { learnRoutes } from '../features/learn/routes.ts';
import { onlineRoutes } from '../features/online/routes.ts';
import { peopleRoutes } from '../features/people/routes.ts';
import { reviewRoutes } from '../features/review/routes.ts';
import { ruleRoutes } from '../features/rules/routes.ts';
import { sandboxRoutes } from '../features/sandbox/routes.ts';
import { soloRoutes } from '../features/solo/routes.ts';
import { HAS_SERVER, isOffered } from '../platform/site/site.ts';
import { loadValues } from '../platform/storage/stored-value.ts';
import { allClients } from '../play/client/registry.ts';
import { listGames } from '../play/saved/stored-games.ts';
import { NotFoundPage } from '../ui/page/error-pages.tsx';
import { Loading } from '../ui/page/page.tsx';
import { Alerts } from './alerts/alerts.tsx';
import { ErrorPage } from './error-page.tsx';
import { FrontPage } from './front-page/front-page.tsx';
import { Notices } from './notices.tsx';
import { PageProgress } from './page-progress.tsx';

const PAGES: RouteObject[] = [
  { path: '/', loader: listGames, Component: FrontPage },
  ...accountRoutes,
  ...eventRoutes,
  ...historyRoutes,
  ...learnRoutes,
  ...onlineRoutes,
  ...peopleRoutes,
  ...reviewRoutes,
  ...ruleRoutes,
  ...sandboxRoutes,
  ...soloRoutes,
  ...allClients().flatMap(({ routes }) => routes),
];

const frame: RouteObject = {
  element: (
    <>
      {HAS_SERVER && <Alerts />}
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
  children: [...PAGES.filter(({ path = '' }) => isOffered(path)), { path: '*', Component: NotFoundPage }],
};

/** It runs the first page's loaders at once, so make it only when the language is known. */
export function createRouter(): DataRouter {
  return (HAS_SERVER ? createBrowserRouter : createHashRouter)([frame]);
}
