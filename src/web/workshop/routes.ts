import type { RouteObject } from 'react-router';

export const workshopRoutes: RouteObject[] = [];
