// The state between two actions, in the form that is stored for good. See docs/formats.md.
import { z } from 'zod';
import { seedSchema } from '../../../core/random.ts';
import { FIRST_REVISION, revisionSchema } from '../../../core/revisions.ts';
import { resultSchema } from '../../../core/rules.ts';
import { boxOf } from '../cards/box.ts';
import { NEWEST_REVISION } from '../cards/built-in.ts';
import { TERMS } from '../effects/vocabulary.ts';
import { cardIdSchema, slotSchema } from '../rules/choices.ts';
import { stateWith } from '../rules/clone.ts';
import { inPlay, vpOf } from '../rules/counts.ts';
import { endingSchema } from '../rules/events.ts';
import { without } from '../rules/lists.ts';
import {
  LINE_UP_SIZE,
  MAX_PLAYERS,
  MIN_PLAYERS,
  optionsSchema,
  packsSchema,
  seatSchema,
} from '../rules/setup-options.ts';
import type { Player, State } from '../rules/state.ts';

const POSITION_FORMAT = 1;

const count = z.int().min(0);
const card = cardIdSchema;
const cards = z.array(card);

const playerSchema = z.object({
  character: card.nullable(),
  partner: card.nullable(),
  faceDown: z.enum(['turnStart', 'turnEnd']).nullable(),
  hand: cards,
  /** Top card first, like `discard`, `mainDeck` and `faceDownArchenemies`. */
  deck: cards,
  discard: cards,
  locations: cards,
  shown: cards,
  /** How many of the deck's top cards everyone knows. */
  knownTop: count,
});

const filterSchema = z.object({
  is: z.array(z.enum(TERMS)).optional(),
  minCost: count.optional(),
  maxCost: count.optional(),
});

const turnSchema = z.object({
  seat: seatSchema,
  number: count,
  power: count,
  chakra: count,
  chakraFactor: count,
  played: z.array(
    z.object({ card, point: count.max(3).nullable(), slot: slotSchema.nullable(), stopped: z.boolean() }),
  ),
  discounts: z.array(z.object({ amount: count, of: filterSchema.optional() })),
  used: z.array(z.object({ card, ability: count })),
});

const shapeSchema = z.object({
  format: z.literal(POSITION_FORMAT),
  revision: revisionSchema(NEWEST_REVISION).default(FIRST_REVISION),
  options: optionsSchema,
  packs: packsSchema,
  phase: z.enum(['characters', 'turn', 'over']),
  first: seatSchema,
  turn: turnSchema,
  offered: cards,
  lineUp: z.array(card.nullable()).length(LINE_UP_SIZE),
  mainDeck: cards,
  stacks: z.object({ kick: count, handSign: count, weakness: count }),
  archenemy: card.nullable(),
  level: count,
  faceDownArchenemies: cards,
  destroyed: cards,
  lastProgress: count,
  players: z.array(playerSchema).min(MIN_PLAYERS).max(MAX_PLAYERS),
  seed: seedSchema,
  result: resultSchema.nullable(),
  ending: endingSchema.nullable(),
});
export type Position = z.infer<typeof shapeSchema>;

function cardsNamed(position: Position): (string | null)[] {
  const { players, turn, offered, lineUp, mainDeck, archenemy, faceDownArchenemies, destroyed } = position;
  return [
    players.flatMap(({ character, partner, hand, deck, discard, locations, shown }) =>
      [character, partner, hand, deck, discard, locations, shown].flat(),
    ),
    [...turn.played, ...turn.used].map((entry) => entry.card),
    [offered, lineUp, mainDeck, archenemy, faceDownArchenemies, destroyed].flat(),
  ].flat();
}

/** What would leave the engine without a question to ask, or a view with a wrong picture. */
function contradictions(position: Position): (string | false)[] {
  const { phase, players, turn, first, offered, result, ending } = position;
  const { byId } = boxOf(position);
  const unknown = cardsNamed(position).find((id) => id !== null && !(id in byId));
  const over = phase === 'over';
  return [
    unknown !== undefined && `${unknown} is not a card in this box`,
    turn.seat >= players.length && 'It is the turn of an empty seat',
    first >= players.length && 'The first player has no seat',
    phase === 'characters' && offered.length === 0 && 'No Character is on offer',
    phase === 'turn' && players.some(({ character }) => character === null) && 'A player has no Character',
    (over !== (result !== null) || over !== (ending !== null)) && 'The phase and the result disagree',
    players.some(({ hand, shown }) => hand.reduce(without, shown).length > 0) && 'A shown card is not in hand',
    players.some(({ deck, knownTop }) => knownTop > deck.length) && 'More top cards are known than a deck holds',
  ];
}

export const positionSchema = shapeSchema.superRefine((position, context) => {
  for (const message of contradictions(position)) if (message) context.addIssue({ code: 'custom', message });
});

export function toPosition(state: State): Position | undefined {
  const { phase, turn, frames, decider: _decider, ...rest } = state;
  if (frames.length > 0 || phase === 'betweenTurns') return undefined;
  return {
    format: POSITION_FORMAT,
    ...rest,
    packs: state.packs as Position['packs'],
    phase,
    turn: { ...turn, played: [...turn.played], discounts: [...turn.discounts], used: [...turn.used] },
    offered: [...state.offered],
    lineUp: [...state.lineUp],
    mainDeck: state.mainDeck.toReversed(),
    faceDownArchenemies: state.faceDownArchenemies.toReversed(),
    destroyed: [...state.destroyed],
    players: state.players.map(({ character, partner, faceDown, hand, deck, discard, locations, shown, knownTop }) => ({
      character,
      partner,
      faceDown,
      hand: [...hand],
      deck: deck.toReversed(),
      discard: discard.toReversed(),
      locations: [...locations],
      shown: [...shown],
      knownTop: knownTop.length,
    })),
  };
}

export function fromPosition(position: Position): State {
  const table = { ...position, decider: position.turn.seat, frames: [] };
  const players = position.players.map((player, seat): Player => {
    const { character, partner, faceDown, hand, deck, discard, locations, shown } = player;
    const owned = [...hand, ...deck, ...discard, ...locations, ...inPlay(table, seat)].sort();
    return {
      character,
      partner,
      faceDown,
      discard: discard.toReversed(),
      locations,
      owned,
      vp: vpOf(position, owned),
      shown,
      knownTop: deck.slice(0, player.knownTop).reverse(),
      hand: [...hand],
      deck: deck.toReversed(),
    };
  });
  return stateWith(table, {
    first: position.first,
    players,
    mainDeck: position.mainDeck.toReversed(),
    faceDownArchenemies: position.faceDownArchenemies.toReversed(),
    seed: position.seed,
  });
}
