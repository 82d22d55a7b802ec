// What the page and the service worker agree on.

/** The worker answers this name with whether the server can be reached. */
export const REACH_PROBE = 'in-reach';

/** The server's own routes, and anything that names a file. */
const NOT_A_PAGE = /^\/(api|assets|healthz|readyz|metrics)(\/|$)|\.[^/]*$/;
const ONLINE_PAGE = /^\/(online|t|events|seasons|e|account|friends|history|leaderboard|games)(\/|$)/;

/** Where a path on our server leads. An online page speaks the server's protocol, so it must be of its release. */
export function kindOfPath(path: string): 'offlinePage' | 'onlinePage' | 'other' {
  if (NOT_A_PAGE.test(path)) return 'other';
  return ONLINE_PAGE.test(path) ? 'onlinePage' : 'offlinePage';
}
