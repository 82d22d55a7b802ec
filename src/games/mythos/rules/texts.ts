// The cards in play whose text is in effect (M15.1), each with its Scope.
import type { Pinned } from '../../../core/revisions.ts';
import type { CardId } from '../cards/card.ts';
import { compiled } from '../cards/pinned.ts';
import type { Scope } from '../effects/frames.ts';
import type { Tag } from '../effects/vocabulary.ts';
import { RANKS, type Rank, SIDES } from './basics.ts';
import { NONE } from './lists.ts';
import { type Attachment, type Character, missionOf, type State, topOf } from './state.ts';

export function scopeOf(character: Character, card = topOf(character).card): Scope {
  return { card, side: character.controller, source: character.id, attachment: null, mission: character.mission };
}

export function scopeOfAttachment(state: State, attachment: Attachment): Scope {
  const { card, controller: side, host, id } = attachment;
  return {
    card,
    side,
    source: typeof host === 'number' ? host : null,
    attachment: id,
    mission: missionOf(state, attachment),
  };
}

function isAt(wanted: Rank | undefined, mission: Rank): boolean {
  return wanted === undefined || wanted === mission;
}

function addAttachments(state: State, bit: number, at: Rank | undefined, found: Scope[]): void {
  for (const attachment of state.attachments) {
    if (attachment.graft !== null || (compiled(state, attachment.card).has & bit) === 0) continue;
    const scope = scopeOfAttachment(state, attachment);
    if (isAt(at, scope.mission)) found.push(scope);
  }
}

function addMissions(state: State, bit: number, at: Rank | undefined, found: Scope[]): void {
  for (let slot = 0; slot < state.round; slot++) {
    const card = state.missions[slot] as CardId;
    const mission = RANKS[slot] as Rank;
    if (!isAt(at, mission) || (compiled(state, card).has & bit) === 0) continue;
    for (const side of SIDES) found.push({ card, side, source: null, attachment: null, mission });
  }
}

function gather(state: State, bit: number, at: Rank | undefined): Scope[] {
  const found: Scope[] = [];
  if (state.charactersHave & bit) {
    for (const character of state.characters)
      if (character.has & bit && isAt(at, character.mission)) found.push(scopeOf(character));
  }
  if (state.attachmentsHave & bit) addAttachments(state, bit, at, found);
  if (state.missionsHave & bit) addMissions(state, bit, at, found);
  return found;
}

/** Whether any text in play may have a line of these kinds. */
export function inPlay(state: State, bits: number): boolean {
  return ((state.charactersHave | state.attachmentsHave | state.missionsHave) & bits) !== 0;
}

/**
 * The texts that may have a line of this kind, in one Mission or in all. A Mission's text applies to each player, and
 * is listed once for each.
 */
export function textsWith(state: State, bit: number, at?: Rank): readonly Scope[] {
  return inPlay(state, bit) ? gather(state, bit, at) : NONE;
}

/** For `State.missionsHave`. */
export function bitsOf(pinned: Pinned, missions: readonly CardId[], round: number): number {
  return missions.slice(0, round).reduce((bits, card) => bits | compiled(pinned, card).has, 0);
}

/** M14.16: whether this card's DUEL line finds its opponent in that Mission. */
export function isDuelOn(state: State, card: CardId, mission: Rank): boolean {
  const { duel } = compiled(state, card);
  return duel !== undefined && state.characters.some((other) => other.mission === mission && other.name === duel);
}

/** M14.17: these tags, and DUEL too if the card's opponent is in that Mission now. */
export function tagsAt(state: State, card: CardId, mission: Rank, tags: readonly Tag[]): readonly Tag[] {
  return isDuelOn(state, card, mission) ? [...tags, 'DUEL'] : tags;
}
