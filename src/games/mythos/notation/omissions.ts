// Why a line did not do what it says. The engine tells only what happens, so this looks on as it runs.
import { because, type Grounds, playerName, type Remark } from '../../../core/notation.ts';
import { cardOf, compiled } from '../cards/pinned.ts';
import type { ArrivalFrame, EffectFrame, Frame } from '../effects/frames.ts';
import { standing } from '../effects/interpreter.ts';
import { variantFor } from '../effects/program.ts';
import { causeOf, hasDeck, programAt } from '../effects/step.ts';
import { hasTarget, isProtected } from '../effects/targets.ts';
import type { CharacterStep, Filter, Tag } from '../effects/vocabulary.ts';
import type { Cause, Choice } from '../rules/choices.ts';
import { apply } from '../rules/engine.ts';
import type { MythosEvent } from '../rules/events.ts';
import { holds, powerOf, select } from '../rules/queries.ts';
import { type Character, findCharacter, type State } from '../rules/state.ts';
import { SIDES } from '../rules/terms.ts';
import { joined, lineGrounds } from './lines.ts';
import { characterName } from './names.ts';
import { priceLines } from './prices.ts';

const UNTRIGGERED: Partial<Record<Tag, Grounds>> = {
  UPGRADE: because('The card was not played as an Upgrade.'),
  AMBUSH: because('The card was not revealed.'),
  'FIRST STRIKE': because('It was not the first card that its player played this round.', 'M14.14'),
  DUEL: because('The Character that it names was not face-up in this Mission.', 'M14.17'),
};

function remarkOn(state: State, cause: Cause, outcome: string, ...reasons: Grounds[]): Remark {
  return {
    text: `${cardOf(state, cause.card).name}’s line ${outcome}.`,
    ...joined([lineGrounds(state, cause), ...reasons]),
  };
}

/** Of the played card's line that comes next. */
function skipped(state: State, frame: ArrivalFrame): Remark | undefined {
  const { card, nextLine, arrival } = frame;
  const instant = compiled(state, card).instants[nextLine];
  if (!instant) return undefined;
  const cause = { card, line: instant.index };
  if (variantFor(instant, arrival.tags) === undefined) {
    const reason = UNTRIGGERED[instant.tag];
    const idle = instant.modifiers
      .filter(({ line }) => arrival.tags.includes(line.tag))
      .map(({ line }) => because(`The ${line.tag} line only alters this one, so it does nothing either.`, 'M13.11'));
    return reason && remarkOn(state, cause, 'did not trigger', reason, ...idle);
  }
  const played = standing(state, frame);
  if (played?.blank)
    return remarkOn(state, cause, 'was skipped', because('An effect has taken the card’s text away.', 'M1.9'));
  const gone = because('The card was hidden, covered or out of play before this line began.', 'M13.13');
  return played ? undefined : remarkOn(state, cause, 'was skipped', gone);
}

function filtersOf({ target }: CharacterStep): Filter[] {
  if (target.kind === 'pair') return [target.of, target.and];
  return 'of' in target ? [target.of] : [];
}

function protection(state: State, frame: EffectFrame, { kind }: CharacterStep, one: Character): Grounds | undefined {
  const isSafe = (kind === 'hide' || kind === 'defeat' || kind === 'move') && isProtected(state, one, kind, frame.side);
  return isSafe ? because(`${characterName(one)} is protected from this.`, 'M1.9') : undefined;
}

/** Why a Character of the right kind and in the right place is still out of the step's reach. */
function outOfReach(state: State, frame: EffectFrame, step: CharacterStep, one: Character): Grounds | undefined {
  const fits = (filter: Filter): boolean => select(state, frame, filter).includes(one);
  const name = characterName(one);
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
  if (frame?.kind !== 'effect' || !character) return undefined;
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
    const isMet = step.condition.kind.startsWith('did') || holds(state, frame, step.condition);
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
  const say = (said: Remark | undefined): void => {
    if (!said) return;
    silent.clear();
    remark(said);
  };
  const watch = (frame: Frame, answer: Choice | undefined): void => {
    if (frame.kind === 'arrival') say(skipped(state, frame));
    if (frame.kind !== 'effect') return;
    if (frame.step === 0 && !frame.begun) silent.add(frame);
    if (answer?.kind === 'decline') silent.delete(frame);
    else say(fruitless(state, frame));
    if (frame.step >= programAt(state, frame).steps.length && silent.has(frame)) say(undone(state, frame));
  };
  const emit = (event: MythosEvent): void => {
    silent.clear();
    hear(event);
  };
  for (const cause of priceLines(state, choice)) say(remarkOn(state, cause, 'bears on the price', because('', 'M6.5')));
  const asking = state.frames.at(-1);
  if (asking) watch(asking, choice);
  apply(state, state.decider, choice, emit, watch);
}
