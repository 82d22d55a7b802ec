// What the client may ask of the rules. Anything else in `rules/` and `effects/` is the engine's own.

export { abilityRefusal, abilitySources } from '../rules/actions.ts';
export { ACCEPT, DECLINE } from '../rules/choices.ts';
export {
  archenemiesOwned,
  handAndDeck,
  isActive,
  pointsOf,
  priceOf,
  printedPoints,
  vpOf,
  vpOfCard,
} from '../rules/counts.ts';
export { endGame, HAND_SIZE } from '../rules/end-of-turn.ts';
export { without, withoutAll } from '../rules/lists.ts';
export { chooseCharacter, STARTING_DECK, start } from '../rules/setup.ts';
export { clockwise, playerAt } from '../rules/state.ts';
