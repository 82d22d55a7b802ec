import { type ComponentType, lazy } from 'react';
import type { RouteObject } from 'react-router';

/** A component that is fetched when it is first drawn. It needs a `Suspense` above it. */
export function lazyPart<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load() })) as ComponentType<Props>;
}

/** A route whose page is fetched when it is first visited. */
export function lazyPage(path: string, load: () => Promise<ComponentType>): RouteObject {
  return { path, lazy: async () => ({ Component: await load() }) };
}
