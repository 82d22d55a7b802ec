import type { RouteObject } from 'react-router';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const eventRoutes: RouteObject[] = [
  lazyPage('/events', async () => (await import('./events-page.tsx')).EventsPage),
  lazyPage('/events/new', async () => (await import('./new-event-page.tsx')).NewEventPage),
  lazyPage('/clubs', async () => (await import('./clubs/clubs-page.tsx')).ClubsPage),
  lazyPage('/clubs/new', async () => (await import('./clubs/new-club-page.tsx')).NewClubPage),
  lazyPage('/c/:code', async () => (await import('./clubs/club-page.tsx')).ClubPage),
  lazyPage('/seasons/new', async () => (await import('./seasons/new-season-page.tsx')).NewSeasonPage),
  lazyPage('/seasons/:code', async () => (await import('./seasons/season-page.tsx')).SeasonPage),
  lazyPage('/seasons/:code/print', async () => (await import('./seasons/print-page.tsx')).SeasonPrintPage),
  lazyPage('/e/:code/duplicate', async () => (await import('./seasons/duplicate-page.tsx')).DuplicatePage),
  lazyPage('/events/find', async () => (await import('./finding/find-page.tsx')).FindPage),
  lazyPage('/e/:code/poster', async () => (await import('./finding/poster.tsx')).PosterPage),
  lazyPage('/e/:code', async () => (await import('./event-page.tsx')).EventPage),
  lazyPage('/e/:code/projector', async () => (await import('./displays/projector.tsx')).Projector),
  lazyPage('/e/:code/print/:sheet', async () => (await import('./displays/print.tsx')).PrintPage),
];
