// Whom a step can affect, and how several are picked one at a time before any is touched (M13.16).

import { deckCard } from '../cards/catalogue.ts';
import { type Choice, DECLINE } from '../rules/choices.ts';
import {
  activeRules,
  amountOf,
  figureOf,
  isSubject,
  isUnder,
  phantoms,
  powerOf,
  select,
  wouldClash,
} from '../rules/queries.ts';
import { type Character, characterById, findCharacter, ranksInPlay, type State } from '../rules/state.ts';
import type { Rank, Side } from '../rules/terms.ts';
import { type EffectFrame, type Question, question } from './frames.ts';
import { HAS } from './program.ts';
import { fits, isOffered } from './step.ts';
import type { CharacterStep, Fate, Filter } from './vocabulary.ts';

export function isProtected(state: State, character: Character, fate: Fate, by: Side): boolean {
  return activeRules(state, 'cannotBe').some(
    (active) =>
      active.rule.fates.includes(fate) &&
      (!active.rule.byEnemyOnly || by !== character.controller) &&
      isSubject(state, active, active.rule.of, character),
  );
}

/** M16.4. Characters that move together take their names with them. */
function destinationsOf(
  state: State,
  character: Character,
  party: readonly Character[] = [],
  planned: EffectFrame['destinations'] = [],
): Rank[] {
  const { name, controller } = character;
  const taken = state.characters
    .filter((other) => name !== null && other.name === name && other !== character && other.controller === controller)
    .map((other) => (party.includes(other) ? planned[party.indexOf(other)] : other.mission));
  return ranksInPlay(state).filter((rank) => rank !== character.mission && !taken.includes(rank));
}

/** Where this step could send a Character, with or without asking. */
export function destinationsFor(
  state: State,
  frame: EffectFrame,
  step: Extract<CharacterStep, { kind: 'move' }>,
  character: Character,
  party: readonly Character[] = [],
): Rank[] {
  const open = destinationsOf(state, character, party, frame.destinations);
  const mustCome = step.to === 'here' || (step.to === 'toOrFromHere' && character.mission !== frame.mission);
  return mustCome ? open.filter((rank) => rank === frame.mission) : open;
}

function canAffect(state: State, frame: EffectFrame, step: CharacterStep, character: Character): boolean {
  switch (step.kind) {
    case 'powerup':
      return amountOf(state, frame, step.amount) > 0 && !isUnder(state, character, 'noTokens');
    case 'removeTokens':
    case 'takeTokens':
      return character.tokens > 0;
    case 'hide':
      return !character.hidden && !isProtected(state, character, 'hide', frame.side);
    case 'defeat':
      return !isProtected(state, character, 'defeat', frame.side);
    case 'move':
      return (
        destinationsFor(state, frame, step, character).length > 0 && !isProtected(state, character, 'move', frame.side)
      );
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
      return !character.hidden && character.stack.some(({ card }) => fits(card, step.traits));
    case 'graft':
      return findCharacter(state, frame.source)?.hidden === false && !isUnder(state, character, 'noAttachments');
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
function pool(state: State, frame: EffectFrame, step: CharacterStep, filter: Filter): Character[] {
  return select(state, frame, filter).filter(
    (character) => !frame.picks.includes(character.id) && canAffect(state, frame, step, character),
  );
}

function picked(state: State, frame: EffectFrame): Character[] {
  return frame.picks.map((id) => characterById(state, id));
}

function nextOfPair(state: State, frame: EffectFrame, step: CharacterStep, first: Filter, second: Filter): Character[] {
  const seconds = pool(state, frame, step, second);
  const firsts = pool(state, { ...frame, picks: [] }, step, first);
  if (frame.picks.length >= (firsts.length > 0 ? 2 : 1)) return [];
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

function candidates(state: State, frame: EffectFrame, step: CharacterStep): Character[] {
  const { target } = step;
  switch (target.kind) {
    case 'self':
    case 'that':
    case 'all':
      return [];
    case 'one':
      return frame.picks.length > 0 ? [] : pool(state, frame, step, target.of);
    case 'several': {
      const wanted = amountOf(state, frame, target.count) - frame.picks.length;
      const open = wanted > 0 ? pool(state, frame, step, target.of) : [];
      return !isOffered(frame) && open.length <= wanted ? open.slice(0, 1) : open;
    }
    case 'repeatedly':
      return frame.picks.length < amountOf(state, frame, target.count)
        ? pool(state, { ...frame, picks: [] }, step, target.of)
        : [];
    case 'onePerCost': {
      const limits = [
        ...select(state, frame, target.per).map(({ cost }) => cost),
        ...phantoms(state, frame, target.per).map(({ card }) => deckCard(card).cost),
      ];
      const costs = picked(state, frame).map(({ cost }) => cost);
      return pool(state, frame, step, target.of).filter((character) => fitWithin([...costs, character.cost], limits));
    }
    case 'pair':
      return nextOfPair(state, frame, step, target.of, target.and);
    case 'onePerMission': {
      const done = picked(state, frame).map((character) => character.mission);
      return pool(state, frame, step, target.of).filter((character) => !done.includes(character.mission));
    }
    case 'anyNumber': {
      const figure = (character: Character): number => figureOf(state, target.figure, character);
      const left = picked(state, frame).reduce((rest, character) => rest - figure(character), target.total);
      return pool(state, frame, step, target.of).filter((character) => figure(character) <= left);
    }
    case 'allInOneMission':
      return pool(state, frame, step, target.of);
  }
}

export function characterOptions(characters: readonly Character[]): Choice[] {
  return characters.map(({ id }) => ({ kind: 'character', character: id }));
}

export function missionOptions(ranks: readonly Rank[]): Choice[] {
  return ranks.map((mission) => ({ kind: 'mission', mission }));
}

/** Undefined once the targets are settled. */
export function askForTarget(state: State, frame: EffectFrame, step: CharacterStep): Question | undefined {
  const open = frame.donePicking ? [] : candidates(state, frame, step);
  if (open.length === 0) return undefined;
  const { kind } = step.target;
  if (kind === 'allInOneMission') {
    const ranks = ranksInPlay(state).filter((rank) => open.some(({ mission }) => mission === rank));
    return question(frame.side, { kind: 'mission', verb: step.kind }, missionOptions(ranks));
  }
  const options = characterOptions(open);
  if (!isOffered(frame) && (kind === 'onePerMission' || kind === 'anyNumber')) options.push(DECLINE);
  return question(frame.side, { kind: 'target', verb: step.kind, picked: [...frame.picks] }, options);
}

/** Takes the answer if it was one to `askForTarget`. */
export function takeTarget(state: State, frame: EffectFrame, step: CharacterStep, choice: Choice): boolean {
  const { target } = step;
  if (choice.kind === 'character') frame.picks = [...frame.picks, choice.character];
  else if (choice.kind === 'decline') frame.donePicking = true;
  else if (choice.kind === 'mission' && target.kind === 'allInOneMission' && !frame.donePicking) {
    const there = pool(state, frame, step, target.of).filter(({ mission }) => mission === choice.mission);
    frame.picks = there.map(({ id }) => id);
    frame.donePicking = true;
  } else return false;
  return true;
}

export function targetsOf(state: State, frame: EffectFrame, step: CharacterStep): Character[] {
  const { target } = step;
  if (target.kind === 'all') return pool(state, frame, step, target.of);
  if (target.kind !== 'self' && target.kind !== 'that') return picked(state, frame);
  const ids = target.kind === 'self' ? [frame.source] : frame.memo.characters;
  return state.characters.filter((character) => ids.includes(character.id) && canAffect(state, frame, step, character));
}

export function hasTarget(state: State, frame: EffectFrame, step: CharacterStep): boolean {
  return candidates(state, frame, step).length > 0 || targetsOf(state, frame, step).length > 0;
}

export function canAffectInFull(state: State, frame: EffectFrame, step: CharacterStep): boolean {
  if (step.target.kind !== 'all') return hasTarget(state, frame, step);
  return select(state, frame, step.target.of).every((character) => canAffect(state, frame, step, character));
}
