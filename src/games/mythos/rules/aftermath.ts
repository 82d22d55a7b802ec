// What follows any change to the board: control ending, duplicates and Attachments leaving, lines triggering.
import type { Fired } from '../effects/frames.ts';
import { HAS } from '../effects/line-kinds.ts';
import { settleAttachments } from './attachments.ts';
import type { Side } from './basics.ts';
import type { Cause } from './choices.ts';
import type { Emit } from './events.ts';
import { knows, only } from './knowledge.ts';
import { activeRules, select, wouldClash } from './queries.ts';
import { type Attachment, type Character, findCharacter, type Hold, type State, topOf, whoIs } from './state.ts';
import { inPlay } from './texts.ts';
import { fire, pushTriggers } from './triggers.ts';
import { recount, relocate } from './upkeep.ts';
import { leavePlay, showStack } from './zones.ts';

/** M8.4. */
export function discardIfDuplicate(state: State, character: Character, emit: Emit): void {
  if (!wouldClash(state, character, character.controller, character.mission)) return;
  leavePlay(state, character, 'discard', emit);
  emit?.({ type: 'duplicate', who: whoIs(character) });
}

/** Call after any change to its holds. Puts a Character on the side that M17.8 gives it to. Returns whether it changed sides. */
export function followHolds(state: State, character: Character, emit: Emit, cause?: Cause): boolean {
  const side = character.holds.at(-1)?.side ?? character.owner;
  if (side === character.controller) {
    recount(state);
    return false;
  }
  const who = whoIs(character);
  relocate(state, character, side, character.mission);
  showStack(state, character, only(side));
  emit?.({ type: 'control', who, side, cause });
  if (emit?.note && hasLostHold(state, character)) emit.note({ kind: 'controlEnded', taker: character });
  return true;
}

/** M17.4. */
export function lasting(state: State, holds: readonly Hold[]): Hold[] {
  return holds.filter(({ side, by }) => {
    const taker = findCharacter(state, by);
    return taker?.hidden === false && taker.controller === side;
  });
}

function hasLostHold(state: State, taker: Character): boolean {
  const held = [...state.characters, ...state.attachments]
    .flatMap(({ holds }) => holds)
    .filter(({ by }) => by === taker.id);
  return lasting(state, held).length < held.length;
}

export function rightfulSide(state: State, { holds, owner }: Attachment): Side {
  return lasting(state, holds).at(-1)?.side ?? owner;
}

/** Returns those that changed sides. Each loses control of the Characters that it had taken, which change sides too. */
function crossBack(state: State, emit: Emit): Character[] | undefined {
  let crossed: Character[] | undefined;
  for (let index = 0; index < state.characters.length; index++) {
    const character = state.characters[index] as Character;
    if (character.holds.length === 0 && character.controller === character.owner) continue;
    character.holds = lasting(state, character.holds);
    if (followHolds(state, character, emit)) crossed = [...(crossed ?? []), character];
  }
  return crossed && [...crossed, ...(crossBack(state, emit) ?? [])];
}

/** All change sides before any name is compared. Discarding a duplicate can end more control. */
function settleControl(state: State, emit: Emit): void {
  const crossed = state.isTangled && crossBack(state, emit);
  if (!crossed) return;
  for (const character of new Set(crossed)) discardIfDuplicate(state, character, emit);
  settleControl(state, emit);
}

function faces(character: Character, other: Character): boolean {
  return other.mission === character.mission && other.controller !== character.controller;
}

function facesAnyone(state: State, character: Character): boolean {
  return state.characters.some((other) => faces(character, other));
}

/** M19.4. */
function settleSuppression(state: State, fired: Fired[]): void {
  for (let index = 0; index < state.characters.length; index++) {
    const character = state.characters[index] as Character;
    if (character.suppressing !== null) {
      const target = findCharacter(state, character.suppressing);
      if (target && character.has & HAS.unfixed && faces(character, target)) continue;
      character.suppressing = null;
      recount(state);
    }
    if (character.has & HAS.unfixed && facesAnyone(state, character))
      fire(state, HAS.unfixed, { subject: character }, fired);
  }
}

function peek(state: State, emit: Emit): void {
  for (const active of activeRules(state, HAS.peek)) {
    const { side, card, line } = active;
    for (const character of select(state, active, active.rule.at)) {
      if (character.stack.every((copy) => knows(side, copy))) continue;
      showStack(state, character, only(side));
      const secret = { side, cards: [topOf(character).card] };
      emit?.({ type: 'lookedAt', side, who: whoIs(character), cause: { card, line }, secret, playersOnly: true });
    }
  }
}

/** M13.8. Call it before gathering any trigger that depends on the changed board. */
export function settleBoard(state: State, emit: Emit): void {
  settleControl(state, emit);
  if (state.attachments.length === 0) return;
  settleAttachments(state, emit);
  if (inPlay(state, HAS.peek)) peek(state, emit);
}

/** M17.7. */
function sendHome(state: State, attachment: Attachment): void {
  const { id, controller } = attachment;
  if (rightfulSide(state, attachment) === controller) return;
  if (!state.frames.some((frame) => frame.kind === 'rehome' && frame.attachment === id)) {
    state.frames.push({ kind: 'rehome', attachment: id });
  }
}

/** For a board that is already settled. */
export function followUp(state: State, fired: Fired[]): void {
  if (state.isTangled || state.charactersHave & HAS.unfixed) settleSuppression(state, fired);
  pushTriggers(state, fired);
  for (let index = 0; index < state.attachments.length; index++) {
    const attachment = state.attachments[index] as Attachment;
    if (attachment.holds.length > 0) sendHome(state, attachment);
  }
}

export function settle(state: State, fired: Fired[], emit: Emit): void {
  settleBoard(state, emit);
  followUp(state, fired);
}
