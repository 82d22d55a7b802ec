import type { RouteObject } from 'react-router';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const shippudenRoutes: RouteObject[] = [
  lazyPage('/shippuden/setup', async () => (await import('./setup/setup-page.tsx')).SetupPage),
  lazyPage('/shippuden/packs', async () => (await import('./packs/packs-page.tsx')).PacksPage),
  lazyPage('/shippuden/packs/:id', async () => (await import('./packs/editor-page.tsx')).EditorPage),
  lazyPage('/shippuden/companion', async () => (await import('./companion/companion-page.tsx')).CompanionPage),
  lazyPage('/cards/shippuden', async () => (await import('./card-browser/cards-page.tsx')).ShippudenCardsPage),
  lazyPage('/cards/shippuden/:id', async () => (await import('./card-browser/cards-page.tsx')).ShippudenCardPage),
  lazyPage('/online/shippuden', async () => (await import('./online/new-table-page.tsx')).NewShippudenTable),
];
