import type { RouteObject } from 'react-router';
import { BOOK_IDS } from '../../../games/rulebooks.ts';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const ruleRoutes: RouteObject[] = [
  lazyPage('/rules', async () => (await import('./rules-page.tsx')).RulesPage),
  ...BOOK_IDS.map(
    (book): RouteObject => ({
      path: `/rules/${book}`,
      // The search's query is in the address, and changes with every key.
      shouldRevalidate: () => false,
      lazy: async () => {
        const { BookPage, loadBook } = await import('./book-page.tsx');
        return { Component: BookPage, loader: () => loadBook(book) };
      },
    }),
  ),
];
