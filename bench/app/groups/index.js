// Each name is one that --only takes.
export { cards } from './cards.js';
