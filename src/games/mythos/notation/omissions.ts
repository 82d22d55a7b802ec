// Why a line did not do what it says. The engine tells only what happens, so this looks on as it runs.
import { because, type Grounds, playerName, type Remark } from '../../../core/notation.ts';
import { cardOf, compiled } from '../cards/pinned.ts';
import { askAlter, forkAt } from '../effects/altering.ts';
import type { Fork } from '../effects/fork.ts';
import type { ArrivalFrame, EffectFrame, Frame } from '../effects/frames.ts';
import { arrivalScope, tagsNow } from '../effects/interpreter.ts';
import { type Alterable, hasNothingToRepeat, variantFor } from '../effects/program.ts';
import { causeOf, hasDeck, programAt } from '../effects/step.ts';
import { hasTarget, isProtected } from '../effects/targets.ts';
import type { CharacterStep, Condition, Filter, InstantLine, Line, Tag } from '../effects/vocabulary.ts';
import { SIDES } from '../rules/basics.ts';
import type { Choice } from '../rules/choices.ts';
import { apply } from '../rules/engine.ts';
import type { EventOf, MythosEvent } from '../rules/events.ts';
import { holds, powerOf, select } from '../rules/queries.ts';
import { type Character, findCharacter, type State } from '../rules/state.ts';
import { joined, lineGrounds, remarkOn } from './lines.ts';
import { characterName } from './names.ts';
import { priceLines } from './prices.ts';
import { missedDefeats, missedPlay, ordering } from './triggering.ts';

const UNTRIGGERED: Partial<Record<Tag, Grounds>> = {
  UPGRADE: because('The card was not played as an Upgrade.'),
  AMBUSH: because('The card was not revealed.'),
  'FIRST STRIKE': because('It was not the first card that its player played this round.', 'M14.14'),
};

function unmetTag({ tag, duel }: Line): Grounds | undefined {
  if (tag !== 'DUEL') return UNTRIGGERED[tag];
  return because(`${duel} was not face-up in this Mission when the line came to resolve.`, 'M14.17');
}

/** Conditions that only recall what the player did, which the explanation has already told. */
const CHOSEN: Condition['kind'][] = ['did', 'didNot', 'discarded'];

function untriggered(state: State, frame: ArrivalFrame, instant: Alterable<InstantLine>): Remark | undefined {
  const tags = tagsNow(state, frame);
  const cause = { card: frame.card, line: instant.index };
  if (tags.includes(instant.tag) && hasNothingToRepeat(instant.line, tags))
    return remarkOn(
      state,
      cause,
      'had nothing to repeat',
      because('The line that it repeats did not trigger.', 'M13.27'),
    );
  const reason = unmetTag(instant.line);
  const idle = instant.modifiers
    .filter(({ line }) => line.how !== 'asMain' && tags.includes(line.tag))
    .map(({ line }) => because(`The ${line.tag} line only alters this one, so it does nothing either.`, 'M13.11'));
  return reason && remarkOn(state, cause, 'did not trigger', reason, ...idle);
}

/** Of the played card's line that comes next, or of the line that would have altered it. */
function skipped(state: State, frame: ArrivalFrame): Remark | undefined {
  const { card, nextLine } = frame;
  const instant = compiled(state, card).instants[nextLine];
  if (!instant) return undefined;
  const line = variantFor(instant, tagsNow(state, frame));
  if (line === undefined) return untriggered(state, frame, instant);
  const played = arrivalScope(state, frame);
  if (!played || played.blank) {
    const reason = played
      ? because('An effect has taken the card’s text away.', 'M1.9')
      : because('The card was hidden, covered or out of play before this line began.', 'M13.13');
    return remarkOn(state, { card, line: instant.index }, 'was skipped', reason);
  }
  const [idle] = line === instant.index ? instant.modifiers : [];
  const reason = idle && unmetTag(idle.line);
  return idle && reason && remarkOn(state, { card, line: idle.index }, 'did not trigger', reason);
}

/** Of an altering line that the rules set aside without asking. */
function setAside(state: State, frame: EffectFrame, fork: Fork): Remark | undefined {
  if (askAlter(state, frame, fork).options.some(({ kind }) => kind === 'accept')) return undefined;
  const reason = because('It could affect nothing, so the line that it alters goes on as printed.', 'M13.23');
  return remarkOn(state, causeOf(state, frame), 'was not offered', reason);
}

/** Of a Character that has just changed sides. */
function lettingGo(state: State, { who, side }: EventOf<'control'>): Remark | undefined {
  const holds = [...state.characters, ...state.attachments].flatMap((taken) => taken.holds);
  if (!who.card || !holds.some((hold) => hold.by === who.id && hold.side !== side)) return undefined;
  return {
    text: `${cardOf(state, who.card).name} lets go of what it had taken.`,
    ...because('Control ends when the Character that took it changes sides.', 'M17.4'),
  };
}

function filtersOf({ target }: CharacterStep): Filter[] {
  if (target.kind === 'pair') return [target.of, target.and];
  return 'of' in target ? [target.of] : [];
}

function protection(state: State, frame: EffectFrame, { kind }: CharacterStep, one: Character): Grounds | undefined {
  const isSafe = (kind === 'hide' || kind === 'defeat' || kind === 'move') && isProtected(state, one, kind, frame.side);
  return isSafe ? because(`${characterName(state, one)} is protected from this.`, 'M1.9') : undefined;
}

/** Why a Character of the right kind and in the right place is still out of the step's reach. */
function outOfReach(state: State, frame: EffectFrame, step: CharacterStep, one: Character): Grounds | undefined {
  const fits = (filter: Filter): boolean => select(state, frame, filter).includes(one);
  const name = characterName(state, one);
  const filters = filtersOf(step);
  if (filters.some(fits)) return protection(state, frame, step, one);
  const near = filters.find((filter) => fits({ ...filter, power: undefined, cost: undefined, extreme: undefined }));
  if (!near) return undefined;
  if (near.extreme && fits({ ...near, extreme: undefined })) {
    const isShielded = select(state, frame, near).some((other) => protection(state, frame, step, other));
    return because(`${name} is not the ${near.extreme}.`, isShielded && 'M13.24');
  }
  return fits({ ...near, power: undefined, extreme: undefined })
    ? because(`${name} has Power ${powerOf(state, one)}.`, 'M15.4')
    : because(`${name} has cost ${one.cost}.`, one.hidden && 'M7.2');
}

/** Why the effect that is asking for a target cannot have this one. */
export function notATarget(state: State, id: number): Grounds | undefined {
  const frame = state.frames.at(-1);
  const character = findCharacter(state, id);
  if (frame?.kind !== 'effect' || !character || forkAt(state, frame)) return undefined;
  const step = programAt(state, frame).steps[frame.step];
  const reason = step && 'target' in step ? outOfReach(state, frame, step, character) : undefined;
  return reason && joined([lineGrounds(state, causeOf(state, frame)), reason]);
}

/** Of the step that is about to begin. */
function fruitless(state: State, frame: EffectFrame): Remark | undefined {
  const step = programAt(state, frame).steps[frame.step];
  if (!step || frame.begun) return undefined;
  const cause = causeOf(state, frame);
  if (step.kind === 'provided') {
    const isMet = CHOSEN.includes(step.condition.kind) || holds(state, frame, step.condition);
    return isMet ? undefined : remarkOn(state, cause, 'has a condition that was not met', because('', 'M13.2'));
  }
  if (!('target' in step) || filtersOf(step).length === 0) return undefined;
  const missed = state.characters.flatMap((one) => outOfReach(state, frame, step, one) ?? []);
  if (!hasTarget(state, frame, step))
    return remarkOn(state, cause, 'found nobody to affect', because('', 'M13.2'), ...missed);
  if (step.target.kind !== 'all' || missed.length === 0) return undefined;
  return remarkOn(
    state,
    cause,
    'passes over some Characters',
    because('Its targets are all fixed first.', 'M13.16'),
    ...missed,
  );
}

function undone(state: State, frame: EffectFrame): Remark {
  const draws = programAt(state, frame).steps.some(({ kind }) => kind === 'draw');
  const empty = SIDES.filter((side) => draws && !hasDeck(state, side));
  return remarkOn(
    state,
    causeOf(state, frame),
    'did nothing',
    because('No part of it could be carried out.', 'M13.2'),
    ...empty.map((side) => because(`${playerName(side)}’s deck is empty.`, 'M1.7')),
  );
}

export function trace(
  state: State,
  choice: Choice,
  hear: (event: MythosEvent) => void,
  remark: (remark: Remark) => void,
): void {
  /** Lines that began in this move, and of which nothing has been told since. */
  const silent = new Set<Frame>();
  const ordered = new Set<Frame>();
  const say = (said: Remark | undefined): void => {
    if (!said) return;
    silent.clear();
    remark(said);
  };
  const watch = (frame: Frame, answer: Choice | undefined): void => {
    if (frame.kind === 'arrival') say(skipped(state, frame));
    if (frame.kind === 'fate' && frame.next === frame.threats.length) missedDefeats(state, frame).forEach(say);
    if (frame.kind === 'triggers' && !ordered.has(frame)) {
      ordered.add(frame);
      say(ordering(state, frame));
    }
    if (frame.kind !== 'effect') return;
    const fork = forkAt(state, frame);
    if (fork) {
      say(setAside(state, frame, fork));
      return;
    }
    if (frame.step === 0 && !frame.begun) silent.add(frame);
    if (answer?.kind === 'decline') silent.delete(frame);
    else say(fruitless(state, frame));
    if (frame.step >= programAt(state, frame).steps.length && silent.has(frame)) say(undone(state, frame));
  };
  const emit = (event: MythosEvent): void => {
    silent.clear();
    hear(event);
    if (event.type === 'played' && event.who.card) missedPlay(state, event).forEach(say);
    if (event.type === 'control') say(lettingGo(state, event));
  };
  for (const cause of priceLines(state, choice)) say(remarkOn(state, cause, 'bears on the price', because('', 'M6.5')));
  const asking = state.frames.at(-1);
  if (asking) watch(asking, choice);
  apply(state, state.decider, choice, emit, watch);
}
