// Whom a step can affect, and how several are picked one at a time before any is touched (M13.16).

import { deckCardOf } from '../cards/pinned.ts';
import type { Rank, Side } from '../rules/basics.ts';
import { type Choice, DECLINE } from '../rules/choices.ts';
import { appended, grown, mapped, NONE } from '../rules/lists.ts';
import type { NoteSink, TargetMiss } from '../rules/notes.ts';
import { at, atFirst, type Places, placesOf, ranksOf } from '../rules/places.ts';
import {
  activeRules,
  amountOf,
  figureOf,
  isSubject,
  isUnder,
  mismatch,
  phantoms,
  powerOf,
  select,
  wouldClash,
} from '../rules/queries.ts';
import { type Character, characterById, findCharacter, type State } from '../rules/state.ts';
import { inPlay } from '../rules/texts.ts';
import { type EffectFrame, type Question, question, supposing } from './frames.ts';
import { HAS } from './line-kinds.ts';
import { causeOf, fits, isOffered } from './step.ts';
import type { CharacterStep, Fate, Filter, Target, Traits } from './vocabulary.ts';

export function isProtected(state: State, character: Character, fate: Fate, by: Side): boolean {
  if (!inPlay(state, HAS.cannotBe)) return false;
  for (const active of activeRules(state, HAS.cannotBe)) {
    const { fates, byEnemyOnly, of } = active.rule;
    const applies = fates.includes(fate) && (!byEnemyOnly || by !== character.controller);
    if (applies && isSubject(state, active, of, character)) return true;
  }
  return false;
}

/** M16.4: where its name is taken. Characters that move together take their names with them. */
function placesTaken(state: State, frame: EffectFrame, character: Character, party: readonly Character[]): Places {
  const { name, controller } = character;
  let taken = 0;
  for (let index = 0; name !== null && index < state.characters.length; index++) {
    const other = state.characters[index] as Character;
    if (other.nameBits !== character.nameBits || other === character) continue;
    if (other.controller !== controller || other.name !== name) continue;
    const rank = party.includes(other) ? frame.destinations[party.indexOf(other)] : other.mission;
    if (rank) taken |= at(rank);
  }
  return taken;
}

type Move = Extract<CharacterStep, { kind: 'move' }>;

/** Where this step could send a Character, with or without asking. */
export function destinationsOf(
  state: State,
  frame: EffectFrame,
  { to }: Move,
  character: Character,
  party: readonly Character[],
): Places {
  const mustCome = to === 'here' || (to === 'toOrFromHere' && character.mission !== frame.mission);
  const reach = mustCome ? at(frame.mission) : atFirst(state.round);
  return reach & ~at(character.mission) & ~placesTaken(state, frame, character, party);
}

function canMove(state: State, frame: EffectFrame, step: Move, character: Character): boolean {
  return (
    destinationsOf(state, frame, step, character, NONE) !== 0 && !isProtected(state, character, 'move', frame.side)
  );
}

function hasCardWith(state: State, { stack }: Character, traits: Traits): boolean {
  return stack.some(({ card }) => fits(state, card, traits));
}

function canAffect(state: State, frame: EffectFrame, step: CharacterStep, character: Character): boolean {
  switch (step.kind) {
    case 'powerup':
      return amountOf(state, frame, step.amount) > 0 && !isUnder(state, character, HAS.noTokens);
    case 'removeTokens':
    case 'takeTokens':
      return character.tokens > 0;
    case 'hide':
      return !character.hidden && !isProtected(state, character, 'hide', frame.side);
    case 'defeat':
      return !isProtected(state, character, 'defeat', frame.side);
    case 'move':
      return canMove(state, frame, step, character);
    case 'takeControl':
    case 'reclaim': {
      const price = step.kind === 'takeControl' && step.paying ? powerOf(state, character) : 0;
      // M17.6.
      return price <= state.players[frame.side].chakra && !wouldClash(state, character, frame.side, character.mission);
    }
    case 'lookAt':
      // M7.5: one's own can be looked at anyway.
      return step.ownToo || character.controller !== frame.side;
    case 'discardFromStack':
      return !character.hidden && hasCardWith(state, character, step.traits);
    case 'graft':
      return findCharacter(state, frame.source)?.hidden === false && !isUnder(state, character, HAS.noAttachments);
    case 'suppress': {
      const source = findCharacter(state, frame.source);
      return source?.suppressing === null && (source.has & HAS.unfixed) !== 0;
    }
    case 'returnToHand':
    case 'discardTop':
      return true;
  }
}

/** M13.24: a protected Character still counts as the cheapest, weakest or strongest, so `select` runs first. */
function pool(state: State, frame: EffectFrame, step: CharacterStep, filter: Filter): readonly Character[] {
  const { picks } = frame;
  const fitting = select(state, frame, filter);
  let open: readonly Character[] = NONE;
  for (let index = 0; index < fitting.length; index++) {
    const character = fitting[index] as Character;
    if ((picks.length === 0 || !picks.includes(character.id)) && canAffect(state, frame, step, character))
      open = grown(open, character);
  }
  return open;
}

function picked(state: State, frame: EffectFrame): Character[] {
  return mapped(frame.picks, (id) => characterById(state, id));
}

function nextOfPair(
  state: State,
  frame: EffectFrame,
  step: CharacterStep,
  first: Filter,
  second: Filter,
): readonly Character[] {
  const seconds = pool(state, frame, step, second);
  const firsts = pool(state, supposing(frame, 'picks', NONE), step, first);
  if (frame.picks.length >= (firsts.length > 0 ? 2 : 1)) return NONE;
  if (frame.picks.length > 0 || firsts.length === 0) return seconds;
  // M13.2: the first pick may not use up the only candidate for the second.
  return seconds.length === 1 && firsts.length > 1 ? firsts.filter((character) => character !== seconds[0]) : firsts;
}

/** Whether each of these costs can be matched with a limit of its own. */
function fitWithin(costs: number[], limits: number[]): boolean {
  const dearestFirst = (one: number, other: number): number => other - one;
  const sorted = limits.toSorted(dearestFirst);
  return costs.sort(dearestFirst).every((cost, index) => cost <= (sorted[index] ?? -1));
}

function candidates(state: State, frame: EffectFrame, step: CharacterStep): readonly Character[] {
  const { target } = step;
  if (target.kind === 'self' || target.kind === 'that' || target.kind === 'all') return NONE;
  if (target.kind === 'one') return frame.picks.length > 0 ? NONE : pool(state, frame, step, target.of);
  return nextOfMany(state, frame, step, target);
}

function nextOfMany(
  state: State,
  frame: EffectFrame,
  step: CharacterStep,
  target: Exclude<Target, { kind: 'self' | 'that' | 'all' | 'one' }>,
): readonly Character[] {
  switch (target.kind) {
    case 'several': {
      const wanted = amountOf(state, frame, target.count) - frame.picks.length;
      const open = wanted > 0 ? pool(state, frame, step, target.of) : NONE;
      return !isOffered(state, frame) && open.length <= wanted ? open.slice(0, 1) : open;
    }
    case 'repeatedly':
      return frame.picks.length < amountOf(state, frame, target.count)
        ? pool(state, supposing(frame, 'picks', NONE), step, target.of)
        : NONE;
    case 'onePerCost': {
      const limits = [
        ...select(state, frame, target.per).map(({ cost }) => cost),
        ...phantoms(state, frame, target.per).map(({ card }) => deckCardOf(state, card).cost),
      ];
      const costs = picked(state, frame).map(({ cost }) => cost);
      return pool(state, frame, step, target.of).filter((character) => fitWithin([...costs, character.cost], limits));
    }
    case 'pair':
      return nextOfPair(state, frame, step, target.of, target.and);
    case 'onePerMission': {
      const done = placesOf(picked(state, frame));
      return pool(state, frame, step, target.of).filter((character) => (done & at(character.mission)) === 0);
    }
    case 'anyNumber': {
      const figure = (character: Character): number => figureOf(state, frame, target.figure, character);
      const left = picked(state, frame).reduce((rest, character) => rest - figure(character), target.total);
      return pool(state, frame, step, target.of).filter((character) => figure(character) <= left);
    }
    case 'allInOneMission':
      return pool(state, frame, step, target.of);
  }
}

export function characterOptions(characters: readonly Character[]): Choice[] {
  return mapped(characters, ({ id }) => ({ kind: 'character', character: id }));
}

export function missionOptions(ranks: readonly Rank[]): Choice[] {
  return mapped(ranks, (mission) => ({ kind: 'mission', mission }));
}

/** Undefined once the targets are settled. */
export function askForTarget(state: State, frame: EffectFrame, step: CharacterStep): Question | undefined {
  const open = frame.donePicking ? NONE : candidates(state, frame, step);
  if (open.length === 0) return undefined;
  const { kind } = step.target;
  if (kind === 'allInOneMission') {
    const ranks = ranksOf(placesOf(open));
    return question(frame.side, { kind: 'mission', verb: step.kind }, missionOptions(ranks));
  }
  const options = characterOptions(open);
  if (!isOffered(state, frame) && (kind === 'onePerMission' || kind === 'anyNumber')) options.push(DECLINE);
  return question(frame.side, { kind: 'target', verb: step.kind, picked: frame.picks.slice() }, options);
}

/** Takes the answer if it was one to `askForTarget`. */
export function takeTarget(state: State, frame: EffectFrame, step: CharacterStep, choice: Choice): boolean {
  const { target } = step;
  if (choice.kind === 'character') frame.picks = appended(frame.picks, choice.character);
  else if (choice.kind === 'decline') frame.donePicking = true;
  else if (choice.kind === 'mission' && target.kind === 'allInOneMission' && !frame.donePicking) {
    const there = pool(state, frame, step, target.of).filter(({ mission }) => mission === choice.mission);
    frame.picks = mapped(there, ({ id }) => id);
    frame.donePicking = true;
  } else return false;
  return true;
}

function stillOpen(state: State, frame: EffectFrame, step: CharacterStep): Character[] {
  const ids = frame.memo.characters;
  return state.characters.filter((character) => ids.includes(character.id) && canAffect(state, frame, step, character));
}

export function targetsOf(state: State, frame: EffectFrame, step: CharacterStep): readonly Character[] {
  const { target } = step;
  if (target.kind === 'all') return pool(state, frame, step, target.of);
  if (target.kind === 'that') return stillOpen(state, frame, step);
  if (target.kind !== 'self') return frame.picks.length === 0 ? NONE : picked(state, frame);
  const source = findCharacter(state, frame.source);
  return source && canAffect(state, frame, step, source) ? [source] : NONE;
}

export function hasTarget(state: State, frame: EffectFrame, step: CharacterStep): boolean {
  return candidates(state, frame, step).length > 0 || targetsOf(state, frame, step).length > 0;
}

export function canAffectInFull(state: State, frame: EffectFrame, step: CharacterStep): boolean {
  if (step.target.kind !== 'all') return hasTarget(state, frame, step);
  return select(state, frame, step.target.of).every((character) => canAffect(state, frame, step, character));
}

function filtersOf({ target }: CharacterStep): Filter[] {
  if (target.kind === 'pair') return [target.of, target.and];
  return 'of' in target ? [target.of] : [];
}

/** Undefined for a Character that the step can reach, or that is not of the kind or in the place that it names. */
export function targetMiss(
  state: State,
  frame: EffectFrame,
  step: CharacterStep,
  character: Character,
): TargetMiss | undefined {
  const { kind } = step;
  const isSafe = (one: Character): boolean =>
    (kind === 'hide' || kind === 'defeat' || kind === 'move') && isProtected(state, one, kind, frame.side);
  const filters = filtersOf(step);
  if (filters.some((filter) => select(state, frame, filter).includes(character)))
    return isSafe(character) ? { kind: 'protected', character } : undefined;
  for (const filter of filters) {
    const failed = mismatch(state, frame, filter, character);
    if (failed === 'cost' || failed === 'power') return { kind: failed, character };
    if (!failed && filter.extreme) {
      const isHolderProtected = select(state, frame, filter).some(isSafe);
      return { kind: 'extreme', character, extreme: filter.extreme, isHolderProtected };
    }
  }
  return undefined;
}

/** For a step that is about to begin. */
export function noteTargets(state: State, frame: EffectFrame, step: CharacterStep, note: NoteSink): void {
  if (filtersOf(step).length === 0) return;
  const cause = causeOf(state, frame);
  const misses = state.characters.flatMap((character) => targetMiss(state, frame, step, character) ?? []);
  if (!hasTarget(state, frame, step)) note({ kind: 'noTarget', cause, misses });
  else if (step.target.kind === 'all' && misses.length > 0) note({ kind: 'passedOver', cause, misses });
}
