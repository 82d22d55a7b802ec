/** The manual's pages that have a counterpart in the app. */
const ROUTES: Record<string, string> = {
  'mythos-rules.md': '/rules/mythos',
  'shippuden-rules.md': '/rules/shippuden',
  'event-rules.md': '/rules/events',
  'mythos-rulings.md': '/rules/mythos#rulings',
  'shippuden-box.md': '/cards/shippuden',
  'card-packs.md': '/shippuden/packs',
  '../examples/positions/': '/sandbox',
};

/** Where a link within the manual leads in the app, from the page at `here`. Undefined if nowhere. */
export function routeOf(href: string, here: string): string | undefined {
  const [file, anchor] = href.split('#');
  const route = file ? ROUTES[file] : here;
  if (!route || !anchor || !route.startsWith('/rules/')) return route;
  // A numbered heading's anchor is "e6-events-…" in Markdown, and E6 here.
  return `${route.replace(/#.*/, '')}#${/^[a-z]\d+(?=-)/.exec(anchor)?.[0].toUpperCase() ?? anchor}`;
}
