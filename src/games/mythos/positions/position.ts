// The state between two actions, in the form that is stored for good. See docs/formats.md.
import { z } from 'zod';
import { seedSchema } from '../../../core/random.ts';
import { FIRST_REVISION, type Pinned, revisionSchema } from '../../../core/revisions.ts';
import { resultSchema } from '../../../core/rules.ts';
import { NEWEST } from '../cards/pinned.ts';
import {
  characterIdSchema,
  deckCardIdSchema,
  layoutSchema,
  missionIdSchema,
  ROUNDS,
  rankSchema,
  type Side,
  sideSchema,
} from '../rules/basics.ts';
import { EVERYONE, NOBODY, ONLOOKERS, only } from '../rules/knowledge.ts';
import {
  type Character,
  type Copy,
  newAttachment,
  newTurn,
  type Player,
  type State,
  type Turn,
} from '../rules/state.ts';
import { newCharacter, newState } from '../rules/upkeep.ts';

const POSITION_FORMAT = 1;

const count = z.int().min(0);
const witness = z.union([sideSchema, z.literal('onlookers')]);

/** A bare id, unless its owner or who has seen it is not the usual for its place. */
const placedCard = z.union([
  deckCardIdSchema,
  z.object({ card: deckCardIdSchema, owner: sideSchema, seenBy: z.array(witness) }),
]);
type PlacedCard = z.infer<typeof placedCard>;

const playerSchema = z.object({
  chakra: count,
  points: count,
  passed: z.boolean(),
  passForced: z.boolean().optional(),
  outOfTime: z.boolean().optional(),
  hasPlayed: z.boolean().optional(),
  hand: z.array(placedCard),
  /** Top card first, like `discard`. */
  deck: z.array(placedCard),
  discard: z.array(deckCardIdSchema),
  strayed: z.array(deckCardIdSchema),
  brought: z.array(missionIdSchema),
});

const ids = z.array(characterIdSchema);
const holdsSchema = z.array(z.object({ side: sideSchema, by: characterIdSchema })).optional();

const characterSchema = z.object({
  id: characterIdSchema,
  mission: rankSchema,
  controller: sideSchema,
  hidden: z.boolean(),
  tokens: count,
  /** Top card first. */
  stack: z.array(placedCard).min(1),
  holds: holdsSchema,
  suppressing: characterIdSchema.optional(),
});

const attachmentSchema = z.object({
  id: characterIdSchema,
  card: deckCardIdSchema,
  owner: sideSchema,
  controller: sideSchema,
  /** A Character's id, or a Mission's rank. */
  host: z.union([characterIdSchema, rankSchema]),
  holds: holdsSchema,
  graft: z.int().optional(),
});

export const positionSchema = z.object({
  format: z.literal(POSITION_FORMAT),
  revision: revisionSchema(NEWEST.revision).default(FIRST_REVISION),
  phase: z.enum(['mulligan', 'action', 'over']),
  round: count.max(ROUNDS),
  layout: layoutSchema,
  first: sideSchema,
  edge: sideSchema,
  edgeLocked: z.boolean(),
  lastTurns: count.max(2).optional(),
  turn: sideSchema,
  previousTurn: z
    .object({ side: sideSchema, played: ids, discounted: ids.optional(), moved: ids.optional() })
    .optional(),
  players: z.tuple([playerSchema, playerSchema]),
  missions: z.array(missionIdSchema).length(ROUNDS),
  characters: z.array(characterSchema),
  attachments: z.array(attachmentSchema).optional(),
  nextId: characterIdSchema,
  seed: seedSchema,
  result: resultSchema.optional(),
});
export type Position = z.infer<typeof positionSchema>;

export const WITNESSES = [0, 1, 'onlookers'] as const;

export function bitOf(viewer: (typeof WITNESSES)[number]): number {
  return viewer === 'onlookers' ? ONLOOKERS : only(viewer);
}

function write(copies: readonly Copy[], usualOwner: Side, usuallySeen: number): PlacedCard[] {
  return copies.map(({ card, owner, seen }) =>
    owner === usualOwner && seen === usuallySeen
      ? card
      : { card, owner, seenBy: WITNESSES.filter((viewer) => seen & bitOf(viewer)) },
  );
}

function read(cards: PlacedCard[], usualOwner: Side, usuallySeen: number): Copy[] {
  return cards.map((placed) =>
    typeof placed === 'string'
      ? { card: placed, owner: usualOwner, seen: usuallySeen }
      : {
          card: placed.card,
          owner: placed.owner,
          seen: placed.seenBy.reduce<number>((seen, viewer) => seen | bitOf(viewer), 0),
        },
  );
}

function usuallySeen({ hidden, controller }: Pick<Character, 'hidden' | 'controller'>): number {
  return hidden ? only(controller) : EVERYONE;
}

function writePlayer(player: Player, side: Side): Position['players'][Side] {
  return {
    chakra: player.chakra,
    points: player.points,
    passed: player.passed,
    ...(player.passForced && { passForced: true }),
    ...(player.outOfTime && { outOfTime: true }),
    hasPlayed: player.hasPlayed,
    hand: write(player.hand, side, only(side)),
    deck: write(player.deck, side, NOBODY).reverse(),
    discard: player.discard.toReversed(),
    strayed: [...player.strayed],
    brought: [...player.brought],
  };
}

function readPlayer(player: Position['players'][Side], side: Side): Player {
  return {
    chakra: player.chakra,
    points: player.points,
    passed: player.passed,
    passForced: player.passForced ?? false,
    outOfTime: player.outOfTime ?? false,
    hasPlayed: player.hasPlayed ?? false,
    hand: read(player.hand, side, only(side)),
    deck: read(player.deck, side, NOBODY).reverse(),
    discard: player.discard.toReversed(),
    strayed: [...player.strayed],
    brought: [...player.brought],
  };
}

function writeCharacter(character: Character): Position['characters'][number] {
  const { id, mission, controller, hidden, tokens, stack, holds, suppressing } = character;
  return {
    id,
    mission,
    controller,
    hidden,
    tokens,
    stack: write(stack, character.controller, usuallySeen(character)).reverse(),
    ...(holds.length > 0 && { holds: [...holds] }),
    ...(suppressing !== null && { suppressing }),
  };
}

function readCharacter(pinned: Pinned, character: Position['characters'][number]): Character {
  const { id, mission, controller, hidden, tokens, holds = [], suppressing = null } = character;
  const stack = read(character.stack, controller, usuallySeen(character)).reverse();
  return newCharacter(pinned, { id, mission, controller, hidden, tokens, stack, holds, suppressing });
}

function writeTurn({ side, played, discounted, moved }: Turn): Position['previousTurn'] {
  return { side, played: [...played], discounted: [...discounted], moved: [...moved] };
}

export function toPosition(state: State): Position | undefined {
  const { phase, round, layout, first, edge, edgeLocked, lastTurns, previousTurn, nextId, seed, result } = state;
  if (state.frames.length > 0 || phase === 'evaluation' || phase === 'end') return undefined;
  return {
    format: POSITION_FORMAT,
    revision: state.revision,
    phase,
    round,
    layout,
    first,
    edge,
    edgeLocked,
    ...(lastTurns !== null && { lastTurns }),
    turn: state.turn.side,
    ...(previousTurn && { previousTurn: writeTurn(previousTurn) }),
    players: [writePlayer(state.players[0], 0), writePlayer(state.players[1], 1)],
    missions: [...state.missions],
    characters: state.characters.map(writeCharacter),
    attachments: state.attachments.map(({ holds, graft, ...plain }) => ({
      ...plain,
      ...(holds.length > 0 && { holds: [...holds] }),
      ...(graft !== null && { graft }),
    })),
    nextId,
    seed,
    ...(result && { result }),
  };
}

export function fromPosition(position: Position): State {
  const {
    phase,
    round,
    layout,
    first,
    edge,
    edgeLocked,
    turn,
    previousTurn,
    attachments = [],
    nextId,
    seed,
  } = position;
  return newState({
    revision: position.revision,
    phase,
    round,
    layout,
    first,
    edge,
    edgeLocked,
    lastTurns: position.lastTurns ?? null,
    turn: newTurn(turn),
    previousTurn: previousTurn ? { ...newTurn(turn), ...previousTurn } : null,
    decider: turn,
    players: [readPlayer(position.players[0], 0), readPlayer(position.players[1], 1)],
    missions: position.missions,
    characters: position.characters.map((character) => readCharacter(position, character)),
    attachments: attachments.map(({ holds = [], graft = null, ...plain }) => newAttachment({ ...plain, holds, graft })),
    nextId,
    frames: [],
    seed,
    result: position.result ?? null,
  });
}
