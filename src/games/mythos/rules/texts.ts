// The cards in play whose text is working (M15.1), and where each speaks from.
import type { CardId } from '../cards/card.ts';
import { compiled } from '../cards/catalogue.ts';
import type { Scope } from '../effects/frames.ts';
import { type Attachment, type Character, missionOf, type State, topOf } from './state.ts';
import { RANKS, type Rank, SIDES } from './terms.ts';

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

const NONE: readonly Scope[] = [];

function addAttachments(state: State, bit: number, found: Scope[]): void {
  for (const attachment of state.attachments) {
    if (attachment.graft === null && compiled(attachment.card).has & bit)
      found.push(scopeOfAttachment(state, attachment));
  }
}

function addMissions(state: State, bit: number, found: Scope[]): void {
  for (let slot = 0; slot < state.round; slot++) {
    const card = state.missions[slot] as CardId;
    if ((compiled(card).has & bit) === 0) continue;
    for (const side of SIDES) found.push({ card, side, source: null, attachment: null, mission: RANKS[slot] as Rank });
  }
}

/** Those that may have a line of this kind. A Mission speaks to each player, and is listed once for each. */
export function textsWith(state: State, bit: number): readonly Scope[] {
  if (((state.charactersHave | state.attachmentsHave | state.missionsHave) & bit) === 0) return NONE;
  const found: Scope[] = [];
  if (state.charactersHave & bit)
    for (const character of state.characters) if (character.has & bit) found.push(scopeOf(character));
  if (state.attachmentsHave & bit) addAttachments(state, bit, found);
  if (state.missionsHave & bit) addMissions(state, bit, found);
  return found;
}

/** The bits of all four Missions, for `State.missionsHave`. */
export function bitsOf(missions: readonly CardId[]): number {
  return missions.reduce((bits, card) => bits | compiled(card).has, 0);
}

/** M14.16: whether this card's DUEL line finds its opponent in that Mission. */
export function isDuelOn(state: State, card: CardId, mission: Rank): boolean {
  const { duel } = compiled(card);
  return duel !== undefined && state.characters.some((other) => other.name === duel && other.mission === mission);
}
