import type { RouteObject } from 'react-router';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const mythosRoutes: RouteObject[] = [
  lazyPage('/mythos/setup', async () => (await import('./setup/setup-page.tsx')).SetupPage),
  lazyPage('/mythos/matchups', async () => (await import('./matchups/matchups-page.tsx')).MatchupsPage),
  ...(['sealed', 'draft'] as const).map(
    (format): RouteObject => ({
      path: `/mythos/${format}`,
      lazy: async () => {
        const { loadStart, StartPage } = await import('./limited/solo/start-page.tsx');
        return { loader: () => loadStart(format), Component: StartPage };
      },
    }),
  ),
  {
    path: '/mythos/limited/:id',
    lazy: async () => {
      const { loadRun, RunPage } = await import('./limited/solo/run-page.tsx');
      return { loader: loadRun, Component: RunPage };
    },
  },
  lazyPage('/cards', async () => (await import('./card-browser/cards-page.tsx')).MythosCardsPage),
  lazyPage('/cards/mythos', async () => (await import('./card-browser/cards-page.tsx')).MythosCardsPage),
  lazyPage('/cards/mythos/:id', async () => (await import('./card-browser/cards-page.tsx')).MythosCardPage),
  lazyPage('/decks', async () => (await import('./decks/decks-page.tsx')).DecksPage),
  lazyPage('/decks/shared', async () => (await import('./decks/shared-page.tsx')).SharedPage),
  lazyPage('/decks/sheet', async () => (await import('./decks/sheet-page.tsx')).SheetPage),
  lazyPage('/decks/:id', async () => (await import('./decks/deck-page.tsx')).DeckPage),
  lazyPage('/scorekeeper', async () => (await import('./scorekeeper/scorekeeper-page.tsx')).ScorekeeperPage),
  lazyPage('/online/mythos', async () => (await import('./online/new-table-page.tsx')).NewMythosTable),
  lazyPage('/online/quick', async () => (await import('./online/quick-match-page.tsx')).QuickMatchPage),
  lazyPage('/online/draft', async () => (await import('./online/new-draft-page.tsx')).NewDraftTable),
];
