import type { RouteObject } from 'react-router';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const eventRoutes: RouteObject[] = [
  lazyPage('/events', async () => (await import('./events-page.tsx')).EventsPage),
  lazyPage('/events/new', async () => (await import('./new-event-page.tsx')).NewEventPage),
  lazyPage('/e/:code', async () => (await import('./event-page.tsx')).EventPage),
  lazyPage('/e/:code/projector', async () => (await import('./displays/projector.tsx')).Projector),
  lazyPage('/e/:code/print/:sheet', async () => (await import('./displays/print.tsx')).PrintPage),
];
