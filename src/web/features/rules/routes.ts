import type { RouteObject } from 'react-router';
import { BOOK_IDS } from '../../../games/rulebooks.ts';

export const ruleRoutes: RouteObject[] = [
  { path: '/rules', lazy: async () => ({ Component: (await import('./rules-page.tsx')).RulesPage }) },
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
