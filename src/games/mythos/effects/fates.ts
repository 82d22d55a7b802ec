// Every hide, defeat and move of a Character goes through here. Replacements apply here (M13.14).

import { discardIfDuplicate, settle } from '../rules/aftermath.ts';
import type { Side } from '../rules/basics.ts';
import { type Choice, DECLINE } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import { EVERYONE } from '../rules/knowledge.ts';
import { appended, mapped, NONE, newList } from '../rules/lists.ts';
import type { NoteSink } from '../rules/notes.ts';
import { type Active, activeRules, isSubject, powerOf } from '../rules/queries.ts';
import { type Character, characterById, findCharacter, noteInTurn, type State, topOf, whoIs } from '../rules/state.ts';
import { inPlay } from '../rules/texts.ts';
import { fire, noteAffected } from '../rules/triggers.ts';
import { reface, relocate } from '../rules/upkeep.ts';
import { cardsDiscarded, leavePlay, pileFrames, showStack } from '../rules/zones.ts';
import {
  type EffectFrame,
  type FateFrame,
  type Fired,
  type Memo,
  NOTHING,
  newMemo,
  type Question,
  question,
  type Threat,
} from './frames.ts';
import { HAS } from './line-kinds.ts';
import { causeOf } from './step.ts';
import type { Fate } from './vocabulary.ts';

export function threat(character: Character, fate: Fate, to: Threat['to'] = null): Threat {
  return { character: character.id, fate, to, replacement: false };
}

export function threaten(state: State, effect: EffectFrame, threats: Threat[], decider: Side, shown = false): void {
  state.frames.push({ kind: 'fate', cause: causeOf(state, effect), by: effect.side, decider, threats, next: 0, shown });
}

function replacementsFor(
  state: State,
  frame: FateFrame,
  { character: id, fate }: Threat,
): (Active<'hideInstead'> | Active<'guard'>)[] {
  const character = characterById(state, id);
  if (character.hidden) return [];
  const byEnemy = frame.by !== character.controller;
  const own = activeRules(state, HAS.hideInstead).filter(
    ({ source, rule }) => source === id && rule.fates.includes(fate) && (byEnemy || !rule.byEnemyOnly),
  );
  if (!byEnemy) return own;
  const guards = activeRules(state, HAS.guard).filter(
    (active) =>
      active.rule.fates.includes(fate) &&
      isSubject(state, active, active.rule.of, character) &&
      // M19.8: one rescue per effect.
      !frame.threats.some((other) => other.replacement && other.character === active.source),
  );
  return [...own, ...guards];
}

export function askFate(state: State, frame: FateFrame): Question | undefined {
  const current = frame.threats[frame.next];
  if (!current || !inPlay(state, HAS.hideInstead | HAS.guard)) return undefined;
  const replacements = replacementsFor(state, frame, current);
  if (replacements.length === 0) return undefined;
  const options = mapped(replacements, ({ source }): Choice => ({ kind: 'character', character: source ?? 0 }));
  if (replacements.every(({ rule }) => rule.kind === 'guard')) options.push(DECLINE);
  const { character, fate } = current;
  return question(characterById(state, character).controller, { kind: 'replace', character, fate }, options);
}

export function advanceFate(state: State, frame: FateFrame, choice: Choice | undefined, emit: Emit): void {
  const current = frame.threats[frame.next];
  if (!current) {
    state.frames.pop();
    commit(state, frame, emit);
    return;
  }
  const used =
    choice?.kind === 'character' &&
    replacementsFor(state, frame, current).find(({ source }) => source === choice.character);
  if (used) {
    const { character } = choice;
    const fate = used.rule.kind === 'guard' ? 'defeat' : 'hide';
    frame.threats = frame.threats.with(frame.next, { character, fate, to: null, replacement: true });
    const cause = { card: used.card, line: used.line, character };
    emit?.({ type: 'replaced', who: whoIs(characterById(state, current.character)), fate: current.fate, cause });
  }
  frame.next++;
}

/** The figures of the Characters that a step is about to affect. */
export function memoOf(state: State, affected: readonly Character[], shown = false): Memo {
  const first = affected[0];
  if (!first) return NOTHING;
  const card = first.hidden && !shown ? null : topOf(first).card;
  return newMemo(
    affected.length,
    mapped(affected, ({ id }) => id),
    card,
    first.cost,
    powerOf(state, first),
    first.mission,
  );
}

/** Ours: a borrowed card would not have gone to its controller's pile, so it is not sent to a hand. */
function defeatedTo(state: State, character: Character): 'hand' | 'discard' {
  const saved = activeRules(state, HAS.defeatedToHand).some(
    (active) => topOf(character).owner === active.side && isSubject(state, active, active.rule.of, character),
  );
  return saved ? 'hand' : 'discard';
}

/** The Characters that meet this fate, in order of arrival, whatever the order they were picked in. */
function meeting(state: State, { threats }: FateFrame, fate: Fate): readonly Character[] {
  let found: readonly Character[] = NONE;
  for (let index = 0; index < threats.length; index++) {
    const each = threats[index] as Threat;
    const character = each.fate === fate && findCharacter(state, each.character);
    if (character && !found.includes(character)) found = appended(found, character);
  }
  return found.length < 2 ? found : inOrderOfArrival(state, found);
}

function inOrderOfArrival(state: State, characters: readonly Character[]): Character[] {
  return state.characters.filter((character) => characters.includes(character));
}

function isIntended({ threats }: FateFrame, { id }: Character, fate: Fate): boolean {
  return threats.some((each) => !each.replacement && each.character === id && each.fate === fate);
}

/** Adds the lines that the frame's defeats trigger. Call it before they happen. */
function fireDefeats(state: State, frame: FateFrame, fired: Fired[], note?: NoteSink): void {
  const falling = meeting(state, frame, 'defeat');
  if (falling.length === 0 || !inPlay(state, HAS.defeated | HAS.defeatedByYou)) return;
  const leaving = [...falling, ...meeting(state, frame, 'hide')];
  for (const subject of falling) {
    fire(state, HAS.defeated, { subject, leaving }, fired, note);
    // Ours: when the opponent picks and defeats their own, it is not you who defeats them.
    if (frame.decider === frame.by && isIntended(frame, subject, 'defeat'))
      fire(state, HAS.defeatedByYou, { subject, side: frame.by, leaving }, fired, note);
  }
}

function commit(state: State, frame: FateFrame, emit: Emit): void {
  const intended = frame.threats.filter(({ replacement }) => !replacement);
  const causeFor = (character: Character, fate: Fate): FateFrame['cause'] | undefined =>
    isIntended(frame, character, fate) ? frame.cause : undefined;

  // Everything is read before anything changes (M13.16).
  const falling = meeting(state, frame, 'defeat');
  const defeats = mapped(falling, (character) => ({ character, to: defeatedTo(state, character) }));
  const affected = mapped(intended, ({ character }) => characterById(state, character));
  const effect = state.frames.at(-1);
  if (effect?.kind === 'effect') effect.memo = memoOf(state, affected, frame.shown);
  const fired = newList<Fired>();
  for (const character of affected) noteAffected(state, character, frame.by, fired);
  fireDefeats(state, frame, fired, emit?.note);
  const groups = mapped(defeats, ({ character, to }) => cardsDiscarded(state, character, to));
  const piles = pileFrames(state, groups, frame.decider);

  for (const character of meeting(state, frame, 'hide')) {
    if (falling.includes(character)) continue;
    const who = whoIs(character);
    character.hidden = true;
    character.suppressing = null;
    reface(state, character);
    emit?.({ type: 'hidden', who, cause: causeFor(character, 'hide') });
  }
  for (const { character, to } of defeats) {
    const isPublic = frame.shown || to === 'discard' || !character.hidden;
    if (frame.shown) {
      showStack(state, character, EVERYONE);
      emit?.({ type: 'shown', who: whoIs(character), card: topOf(character).card, cause: frame.cause });
    }
    leavePlay(state, character, to, emit);
    const card = isPublic ? topOf(character).card : undefined;
    emit?.({ type: 'defeated', who: whoIs(character), to, card, cause: causeFor(character, 'defeat') });
  }
  commitMoves(state, frame, fired, emit);
  settle(state, fired, emit);
  state.frames.push(...piles);
}

function commitMoves(state: State, frame: FateFrame, fired: Fired[], emit: Emit): void {
  const moved = newList<Character>();
  for (const { character: id, to } of frame.threats) {
    if (to === null) continue;
    const character = characterById(state, id);
    const who = whoIs(character);
    // M19.4: either one moving breaks the link, even if they end up together.
    for (const other of state.characters) if (other === character || other.suppressing === id) other.suppressing = null;
    relocate(state, character, character.controller, to);
    moved.push(character);
    emit?.({ type: 'moved', who, to, cause: frame.cause });
  }
  for (const character of moved) discardIfDuplicate(state, character, emit);
  noteMoved(
    state,
    moved.filter(({ id }) => findCharacter(state, id)),
    frame.by,
    fired,
  );
}

export function noteMoved(state: State, moved: readonly Character[], by: Side, fired: Fired[]): void {
  for (const subject of moved) {
    noteInTurn(state, 'moved', subject.id);
    fire(state, HAS.moved, { subject }, fired);
    fire(state, HAS.movedByYou, { subject, side: by }, fired);
  }
  if (moved.some(({ controller }) => controller !== by)) fire(state, HAS.youMovedEnemies, { side: by }, fired);
}
