import type { RouteObject } from 'react-router';

export const reviewRoute: RouteObject = {
  path: '/review/:id',
  // The query only says where to look.
  shouldRevalidate: ({ currentParams, nextParams }) => currentParams.id !== nextParams.id,
  lazy: async () => {
    const [replay, review] = await Promise.all([import('../solo/replay-page.tsx'), import('./review-page.tsx')]);
    return { loader: replay.loadReplay, Component: review.ReviewPage };
  },
};
