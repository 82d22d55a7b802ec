export { loadScreens } from './registry.ts';
