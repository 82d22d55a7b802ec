import type { RouteObject } from 'react-router';
import { GAME_IDS } from '../../../games/registry.ts';
import { lazyPage } from '../../platform/site/on-demand.ts';

export const learnRoutes: RouteObject[] = [
  lazyPage('/learn', async () => (await import('./lessons-page.tsx')).LessonsPage),
  ...GAME_IDS.map((game) => ({
    path: `/learn/${game}`,
    lazy: async () => {
      const { loadLesson, LessonPage } = await import('./lesson-page.tsx');
      return { loader: () => loadLesson(game), Component: LessonPage };
    },
  })),
];
