// Each name is one that --only takes.
export { cards } from './cards.js';
export { mythos } from './mythos.js';
export { shippuden } from './shippuden.js';
export { comeback, visit } from './visit.js';
