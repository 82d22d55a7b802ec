// The game's constants and schemas, for the client. Importing them loads none of the rules.

export {
  cardIdSchema,
  deckCardIdSchema,
  deckSchema,
  layoutSchema,
  MISSION_COUNT,
  opponentOf,
  RANKS,
  ROUNDS,
  SIDES,
  sideSchema,
} from '../rules/basics.ts';
