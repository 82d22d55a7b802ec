import { allClients } from '../../play/client/registry.ts';

/** The manual's pages that have a counterpart in the app. */
function manualPages(): Record<string, string> {
  const books = allClients().flatMap(({ rulebooks }) => rulebooks);
  return Object.assign({ '../examples/positions/': '/sandbox' }, ...books.map((book) => book.manualPages));
}

/** Where a link within the manual leads in the app, from the page at `here`. Undefined if nowhere. */
export function routeOf(href: string, here: string): string | undefined {
  const [file, anchor] = href.split('#');
  const route = file ? manualPages()[file] : here;
  if (!route || !anchor || !route.startsWith('/rules/')) return route;
  // A numbered heading's anchor is "e6-events-…" in Markdown, and E6 here.
  return `${route.replace(/#.*/, '')}#${/^[a-z]\d+(?=-)/.exec(anchor)?.[0].toUpperCase() ?? anchor}`;
}
