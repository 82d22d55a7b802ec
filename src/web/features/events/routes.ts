import type { RouteObject } from 'react-router';

export const eventRoutes: RouteObject[] = [
  { path: '/events', lazy: async () => ({ Component: (await import('./events-page.tsx')).EventsPage }) },
  { path: '/events/new', lazy: async () => ({ Component: (await import('./new-event-page.tsx')).NewEventPage }) },
  { path: '/e/:code', lazy: async () => ({ Component: (await import('./event-page.tsx')).EventPage }) },
  {
    path: '/e/:code/projector',
    lazy: async () => ({ Component: (await import('./displays/projector.tsx')).Projector }),
  },
  {
    path: '/e/:code/print/:sheet',
    lazy: async () => ({ Component: (await import('./displays/print.tsx')).PrintPage }),
  },
];

/** Needs no server. */
export const scorekeeperRoute: RouteObject = {
  path: '/scorekeeper',
  lazy: async () => ({
    Component: (await import('../../games/mythos/scorekeeper/scorekeeper-page.tsx')).ScorekeeperPage,
  }),
};
