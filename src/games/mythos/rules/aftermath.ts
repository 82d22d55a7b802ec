// What follows any change to the board: control ending, duplicates leaving, lines triggering.
import { compiled } from '../cards/catalogue.ts';
import type { Fired } from '../effects/frames.ts';
import { HAS } from '../effects/program.ts';
import type { Trigger } from '../effects/vocabulary.ts';
import type { Cause } from './choices.ts';
import type { Emit } from './events.ts';
import { only } from './knowledge.ts';
import { holds, isSubject, wouldClash } from './queries.ts';
import { type Character, findCharacter, type State, topOf, whoIs } from './state.ts';
import type { Side } from './terms.ts';
import { leavePlay, showStack } from './zones.ts';

/** Adds the watcher's lines that this event triggers. One that opens with "if" fires only while that holds. */
export function fire(state: State, kind: Trigger['kind'], watcher: Character, fired: Fired[], subject = watcher): void {
  if (watcher.has === 0 || (watcher.has & HAS[kind]) === 0) return;
  const { card } = topOf(watcher);
  for (const { index, line } of compiled(card).triggered) {
    if (line.on.kind !== kind) continue;
    const scope = { side: watcher.controller, source: watcher.id, mission: watcher.mission, card, line: index };
    const [first] = line.steps;
    if ('subject' in line.on && !isSubject(state, scope, line.on.subject, subject)) continue;
    if (first?.kind !== 'provided' || holds(state, scope, first.condition)) fired.push(scope);
  }
}

export function announce(state: State, kind: 'played' | 'defeated', subject: Character, fired: Fired[]): void {
  const bit = HAS[kind];
  for (const watcher of state.characters) if (watcher.has & bit) fire(state, kind, watcher, fired, subject);
}

export function noteAffected(state: State, character: Character, by: Side, fired: Fired[]): void {
  if (character.controller !== by) fire(state, 'affectedByEnemy', character, fired);
}

/** M8.4. */
export function discardIfDuplicate(state: State, character: Character, emit: Emit): void {
  if (!wouldClash(state, character, character.controller, character.mission)) return;
  leavePlay(state, character, 'discard');
  emit?.({ type: 'duplicate', who: whoIs(character) });
}

/** Puts a Character on the side that M17.8 gives it to. Returns whether it crossed. */
export function followHolds(state: State, character: Character, emit: Emit, cause?: Cause): boolean {
  const side = character.holds.at(-1)?.side ?? topOf(character).owner;
  if (side === character.controller) return false;
  const who = whoIs(character);
  character.controller = side;
  showStack(state, character, only(side));
  emit?.({ type: 'control', who, side, cause });
  return true;
}

/** M17.4. All cross at once; a duplicate's leaving can end more control. */
function settleControl(state: State, emit: Emit): void {
  let crossed: Character[] | undefined;
  for (const character of state.characters) {
    if (character.holds.length === 0 && character.controller === topOf(character).owner) continue;
    character.holds = character.holds.filter(({ by }) => findCharacter(state, by)?.hidden === false);
    if (followHolds(state, character, emit)) crossed = [...(crossed ?? []), character];
  }
  if (!crossed) return;
  for (const character of crossed) discardIfDuplicate(state, character, emit);
  settleControl(state, emit);
}

function faces(character: Character, other: Character): boolean {
  return other.mission === character.mission && other.controller !== character.controller;
}

/** M19.4. */
function settleSuppression(state: State, fired: Fired[]): void {
  for (const character of state.characters) {
    if (character.suppressing !== null) {
      const target = findCharacter(state, character.suppressing);
      if (target && !character.hidden && faces(character, target)) continue;
      character.suppressing = null;
    }
    if (character.has & HAS.unfixed && state.characters.some((other) => faces(character, other))) {
      fire(state, 'unfixed', character, fired);
    }
  }
}

export function pushTriggers(state: State, fired: readonly Fired[]): void {
  if (fired.length > 0) state.frames.push({ kind: 'triggers', pending: fired });
}

export function settle(state: State, fired: Fired[], emit: Emit): void {
  settleControl(state, emit);
  settleSuppression(state, fired);
  pushTriggers(state, fired);
}
