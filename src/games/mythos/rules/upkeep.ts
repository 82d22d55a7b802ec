// Keeps up the parts of a state that follow from the rest, and are there only to make scans of the board quick.
import type { Pinned } from '../../../core/revisions.ts';
import type { CardId } from '../cards/card.ts';
import { compiled } from '../cards/pinned.ts';
import { HAS } from '../effects/line-kinds.ts';
import type { Rank, Side } from './basics.ts';
import { appended, NONE } from './lists.ts';
import { placeOf } from './places.ts';
import { type Attachment, type Character, type Derived, type State, topOf } from './state.ts';

/** A hidden one has no name, figures or lines (M7.2, M7.3). */
function readFace(pinned: Pinned, character: Character): Character {
  const { hidden, blank } = character;
  const { card, owner } = topOf(character);
  const face = compiled(pinned, card);
  character.place = placeOf(character.controller, character.mission, hidden);
  character.version = face.version;
  character.owner = owner;
  character.name = hidden ? null : face.name;
  character.nameBits = hidden ? 0 : face.nameBits;
  character.cost = hidden ? 0 : face.cost;
  character.printedPower = hidden ? 0 : face.power;
  character.has = hidden || blank ? 0 : face.has;
  return character;
}

/** For a Character that has just entered play. */
export function countIn(state: State, character: Character): void {
  const { has, controller, nameBits } = character;
  state.charactersHave |= has;
  state.occupied |= character.place;
  // Multiplied, not tested, since a processor cannot guess whose the next Character is.
  state.names0 |= nameBits * (1 - controller);
  state.names1 |= nameBits * controller;
  if (character.holds.length > 0 || controller !== character.owner) state.isTangled = true;
  if (character.suppressing !== null && (has & HAS.unfixed) === 0) state.isTangled = true;
}

/** Call whenever a Character leaves play, or its holds or what it suppresses change. */
export function recount(state: State): void {
  state.charactersHave = state.occupied = state.names0 = state.names1 = 0;
  state.isTangled = false;
  for (let index = 0; index < state.characters.length; index++) countIn(state, state.characters[index] as Character);
}

/** Call whenever a Character's top card changes or is turned over. */
export function reface(state: State, character: Character): Character {
  readFace(state, character);
  recount(state);
  return character;
}

export function relocate(state: State, character: Character, side: Side, mission: Rank): void {
  character.controller = side;
  character.mission = mission;
  character.place = placeOf(side, mission, character.hidden);
  recount(state);
}

export function newCharacter(
  pinned: Pinned,
  { id, mission, controller, hidden, tokens, stack, holds, suppressing }: Omit<Character, 'blank' | Derived>,
): Character {
  return readFace(pinned, {
    id,
    mission,
    controller,
    hidden,
    tokens,
    stack,
    holds,
    suppressing,
    blank: false,
    place: 0,
    version: 0,
    owner: controller,
    name: null,
    nameBits: 0,
    cost: 0,
    printedPower: 0,
    has: 0,
  });
}

export function setAttachments(state: State, attachments: readonly Attachment[]): void {
  let blanked: readonly Attachment['host'][] = NONE;
  state.attachments = attachments;
  state.attachmentsHave = 0;
  for (const { card, host, graft } of attachments) {
    const { has, standing } = compiled(state, card);
    if (graft === null) state.attachmentsHave |= has;
    if (has & HAS.blank && standing.some(({ kind }) => kind === HAS.blank)) blanked = appended(blanked, host);
  }
  for (let index = 0; index < state.characters.length; index++) {
    const character = state.characters[index] as Character;
    if (character.blank === (blanked.length > 0 && blanked.includes(character.id))) continue;
    character.blank = !character.blank;
    reface(state, character);
  }
}

export const SUMMARIES = [
  'missionsHave',
  'charactersHave',
  'occupied',
  'names0',
  'names1',
  'isTangled',
  'attachmentsHave',
] as const;

function bitsOf(pinned: Pinned, missions: readonly CardId[], round: number): number {
  let bits = 0;
  for (let slot = 0; slot < round; slot++) bits |= compiled(pinned, missions[slot] as CardId).has;
  return bits;
}

/** Works out all that follows from these facts. The fields are in the order that `cloneState` gives them. */
export function newState(facts: Omit<State, (typeof SUMMARIES)[number] | 'asked'>): State {
  const { revision, phase, round, layout, first, edge, edgeLocked, lastTurns, turn, previousTurn, decider } = facts;
  const { players, missions, characters, attachments, nextId, frames, seed, result } = facts;
  const state: State = {
    revision,
    phase,
    round,
    layout,
    first,
    edge,
    edgeLocked,
    lastTurns,
    turn,
    previousTurn,
    decider,
    players,
    missions,
    missionsHave: bitsOf(facts, missions, round),
    characters,
    charactersHave: 0,
    occupied: 0,
    names0: 0,
    names1: 0,
    isTangled: false,
    attachments,
    attachmentsHave: 0,
    nextId,
    frames,
    asked: null,
    seed,
    result,
  };
  recount(state);
  setAttachments(state, attachments);
  return state;
}
