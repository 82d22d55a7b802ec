import type { RouteObject } from 'react-router';

const mythosCards: RouteObject['lazy'] = async () => ({
  Component: (await import('./card-browser/cards-page.tsx')).MythosCardsPage,
});

export const workshopRoutes: RouteObject[] = [
  { path: '/cards', lazy: mythosCards },
  { path: '/cards/mythos', lazy: mythosCards },
  {
    path: '/cards/mythos/:id',
    lazy: async () => ({ Component: (await import('./card-browser/cards-page.tsx')).MythosCardPage }),
  },
  {
    path: '/cards/shippuden',
    lazy: async () => ({
      Component: (await import('../shippuden/card-browser/cards-page.tsx')).ShippudenCardsPage,
    }),
  },
  {
    path: '/cards/shippuden/:id',
    lazy: async () => ({
      Component: (await import('../shippuden/card-browser/cards-page.tsx')).ShippudenCardPage,
    }),
  },
  {
    path: '/decks',
    lazy: async () => ({ Component: (await import('./decks/decks-page.tsx')).DecksPage }),
  },
  {
    path: '/decks/shared',
    lazy: async () => ({ Component: (await import('./decks/shared-page.tsx')).SharedPage }),
  },
  {
    path: '/decks/sheet',
    lazy: async () => ({ Component: (await import('./decks/sheet-page.tsx')).SheetPage }),
  },
  {
    path: '/decks/:id',
    lazy: async () => ({ Component: (await import('./decks/deck-page.tsx')).DeckPage }),
  },
];
