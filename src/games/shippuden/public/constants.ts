// The game's constants and schemas, for the client. Importing them loads none of the rules.

export { CARD_TYPES } from '../effects/vocabulary.ts';
export {
  archenemiesAt,
  characterPool,
  LINE_UP_SIZE,
  levelsFor,
  MAX_PACKS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  optionsSchema,
  STANDARD_OPTIONS,
  setupSchema,
} from '../rules/setup-options.ts';
