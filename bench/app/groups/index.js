// Each name is one that --only takes.
export { cards } from './cards.js';
export { commands, operatorCommands, sizedCommands } from './commands.js';
export { builder, decks } from './decks.js';
export { desk, event } from './event.js';
export { history } from './history.js';
export { draft, sealed } from './limited.js';
export { mythos } from './mythos.js';
export { online } from './online.js';
export { packs } from './packs.js';
export { mythosReview, shippudenReview } from './review.js';
export { rules } from './rules.js';
export { sandbox } from './sandbox.js';
export { season } from './season.js';
export { shippuden } from './shippuden.js';
export { comeback, visit } from './visit.js';
