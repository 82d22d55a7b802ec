// What the client may ask of the rules. Anything else in `rules/` and `effects/` is the engine's own.

export { HAS } from '../effects/line-kinds.ts';
export { canReceive, conditionOf } from '../rules/attachments.ts';
export { ACCEPT, DECLINE, isBoon } from '../rules/choices.ts';
export { foresee } from '../rules/foresight.ts';
export { only } from '../rules/knowledge.ts';
export { characterById, lastRound } from '../rules/state.ts';
export { view } from '../rules/view.ts';
