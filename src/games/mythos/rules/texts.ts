// The Scope of a text in play (M15.1), and whether its DUEL is on.
import type { Scope } from '../effects/frames.ts';
import type { Compiled } from '../effects/program.ts';
import type { Tag } from '../effects/vocabulary.ts';
import type { Rank } from './basics.ts';
import { appended } from './lists.ts';
import { at } from './places.ts';
import { type Attachment, type Character, missionOf, placesNamed, type State, topOf } from './state.ts';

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

/** Whether any text in play may have a line of these kinds. */
export function inPlay(state: State, bits: number): boolean {
  return ((state.charactersHave | state.attachmentsHave | state.missionsHave) & bits) !== 0;
}

/** M14.16: whether this card's DUEL line finds its opponent in that Mission. */
export function isDuelOn(state: State, { duel }: Compiled, mission: Rank): boolean {
  return duel !== undefined && placesNamed(state, duel, at(mission)) !== 0;
}

/** M14.17: these tags, and DUEL too if the card's opponent is in that Mission now. */
export function tagsAt(state: State, face: Compiled, mission: Rank, tags: readonly Tag[]): readonly Tag[] {
  return isDuelOn(state, face, mission) ? appended(tags, 'DUEL') : tags;
}
