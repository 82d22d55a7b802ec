import { kindOfPath } from './addresses.ts';

/**
 * False in the static build, which has only files behind it. That build cannot count on its host to answer every
 * path or to serve from the root, so it keeps the route after a `#`, and the page itself never moves.
 */
export const HAS_SERVER: boolean = import.meta.env.MODE !== 'static';

/** Whether this build has that route. */
export function isOffered(route: string): boolean {
  return HAS_SERVER || kindOfPath(route) !== 'onlinePage';
}

/** The address of a file in `public/`. */
export function publicFile(name: string): string {
  return import.meta.env.BASE_URL + name;
}

/** A link to a route, such as `/decks/shared?…`, that works outside this page. `origin` is the server's own word. */
export function absoluteLink(route: string, origin?: string | null): string {
  return HAS_SERVER ? (origin ?? location.origin) + route : `${location.origin}${location.pathname}#${route}`;
}
