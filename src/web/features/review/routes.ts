import type { RouteObject } from 'react-router';

export const reviewRoute: RouteObject = {
  path: '/review/:id',
  // The query only says where to look.
  shouldRevalidate: ({ currentParams, nextParams }) => currentParams.id !== nextParams.id,
  lazy: async () => {
    const { loadReplay } = await import('./replay-page.tsx');
    return { loader: loadReplay, Component: (await import('./review-page.tsx')).ReviewPage };
  },
};
