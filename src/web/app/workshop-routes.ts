import type { RouteObject } from 'react-router';

const mythosCards: RouteObject['lazy'] = async () => ({
  Component: (await import('../games/mythos/browse/mythos-pages.tsx')).MythosCardsPage,
});

export const workshopRoutes: RouteObject[] = [
  { path: '/cards', lazy: mythosCards },
  { path: '/cards/mythos', lazy: mythosCards },
  {
    path: '/cards/mythos/:id',
    lazy: async () => ({ Component: (await import('../games/mythos/browse/mythos-pages.tsx')).MythosCardPage }),
  },
  {
    path: '/cards/shippuden',
    lazy: async () => ({
      Component: (await import('../games/shippuden/browse/shippuden-pages.tsx')).ShippudenCardsPage,
    }),
  },
  {
    path: '/cards/shippuden/:id',
    lazy: async () => ({
      Component: (await import('../games/shippuden/browse/shippuden-pages.tsx')).ShippudenCardPage,
    }),
  },
  {
    path: '/decks',
    lazy: async () => ({ Component: (await import('../games/mythos/decks/decks-page.tsx')).DecksPage }),
  },
  {
    path: '/decks/shared',
    lazy: async () => ({ Component: (await import('../games/mythos/decks/shared-page.tsx')).SharedPage }),
  },
  {
    path: '/decks/sheet',
    lazy: async () => ({ Component: (await import('../games/mythos/decks/sheet-page.tsx')).SheetPage }),
  },
  {
    path: '/decks/:id',
    lazy: async () => ({ Component: (await import('../games/mythos/decks/deck-page.tsx')).DeckPage }),
  },
];
